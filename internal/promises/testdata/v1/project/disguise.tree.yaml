hebt: 1
tree: disguise
over: guard
doc: A player who kills a guard passes for one, until attacking another.
root:
  type: sequence
  id: mglgfwm9
  children:
    - type: while
      id: mwxz37cd
      condition:
        type: Alive
        id: vqb6v029
      children:
        - type: selector
          id: wnbkp0fv
          children:
            - type: sequence
              id: x194bq0f
              children:
                - type: check
                  id: hgxw3wwj
                  condition:
                    type: and
                    id: gwl142ng
                    children:
                      - type: UnderAttack
                        id: t7874cph
                      - type: flag
                        id: q07k09vm
                        with: {key: PLAYER_DISGUISED}
                - type: broadcast
                  id: vl23j9f9
                  with: {key: PLAYER_DISGUISED, value: false, self: true}
            - type: sequence
              id: kpzh8blx
              children:
                - type: check
                  id: j5w6cd4j
                  condition:
                    type: flag
                    id: jvkxpln1
                    with: {key: PLAYER_DISGUISED}
                - type: send_hint
                  id: g1248113
                  with: {name: PATROL, state: positive}
            - type: send_hint
              id: f6bskdbv
              with: {name: PATROL, state: neutral}
    - type: broadcast
      id: kbvdsdst
      with: {key: PLAYER_DISGUISED}
