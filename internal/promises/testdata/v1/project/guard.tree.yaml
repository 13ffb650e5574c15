hebt: 1
tree: guard
doc: Patrols, fights an enemy it has seen, and hides when hurt.
root:
  type: while
  id: nc5bp67w
  condition:
    type: Alive
    id: pstmq8j5
  children:
    - type: ignore_failure
      id: snf60pf1
      children:
        - type: selector
          id: l9tnkw2z
          children:
            - branch: COVER
              type: sequence
              id: bbnkfn8s
              children:
                - type: check
                  id: nj3kd3ts
                  condition:
                    type: or
                    id: fzpb4bm1
                    children:
                      - type: LowHealth
                        id: k9hrw6w9
                      - type: hint
                        id: h0qww565
                        with: {name: COVER}
                - type: check
                  id: npzlh50k
                  condition:
                    type: not
                    id: mxrgpdgh
                    children:
                      - type: InCover
                        id: sldzwpc2
                - type: subtree
                  id: d3qbk2q7
                  with: {tree: take_cover}
            - branch: PATROL
              type: parallel
              id: mw3qt5xs
              children:
                - type: assert
                  id: lw536nrj
                  condition:
                    type: or
                    id: skwqb1bs
                    children:
                      - type: not
                        id: v95p2gjq
                        children:
                          - type: HasEnemy
                            id: z6xghfsc
                      - type: hint
                        id: vdz0r4rr
                        with: {name: PATROL}
                - type: sequence
                  id: dtcl8fsd
                  children:
                    - type: NextWaypoint
                      id: mz73dr72
                    - type: FollowPath
                      id: c3m5jm6p
                      with: {gait: walk}
            - branch: ATTACK
              type: parallel
              id: zwdttnd4
              children:
                - type: assert
                  id: xdndgn8n
                  condition:
                    type: HasEnemy
                    id: t51b35g3
                - type: ignore_failure
                  id: h1gz9cr9
                  children:
                    - type: selector
                      id: rgpxr6nl
                      children:
                        - type: parallel
                          id: t5wj4wqf
                          label: Fight
                          children:
                            - type: assert
                              id: sk5pwqm7
                              condition:
                                type: or
                                id: gzg0sszz
                                children:
                                  - type: not
                                    id: qm3bxdmc
                                    children:
                                      - type: UnderAttack
                                        id: g3nkp57v
                                  - type: hint
                                    id: jq6f0nrv
                                    with: {name: ATTACK}
                            - type: sequence
                              id: l0wmmpt2
                              children:
                                - type: StopMoving
                                  id: xb8szm3r
                                - type: FaceEnemy
                                  id: ws2nzf9f
                                - type: selector
                                  id: ww08cx81
                                  children:
                                    - type: sequence
                                      id: dvhwfmlc
                                      children:
                                        - type: check
                                          id: jqjtd06g
                                          condition:
                                            type: LowAmmo
                                            id: n0sc1fln
                                        - type: subtree
                                          id: c53v3s4n
                                          with: {tree: take_cover}
                                        - type: Reload
                                          id: c67k37lb
                                    - type: sequence
                                      id: ph57b85t
                                      children:
                                        - type: check
                                          id: pmgnfh2t
                                          condition:
                                            type: not
                                            id: wctkbgfx
                                            children:
                                              - type: EnemyOccluded
                                                id: xdgv7zpt
                                        - type: RangeAttack
                                          id: z0bvz0pv
                                    - type: sequence
                                      id: b5sl8vrb
                                      children:
                                        - type: FindPathToEnemy
                                          id: dpncvhhc
                                        - type: FollowPath
                                          id: kk7wh535
                        - type: subtree
                          id: p6r92mkc
                          with: {tree: take_cover}
