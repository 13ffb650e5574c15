hebt: 1
tree: base
params: [{name: word, type: string, default: mine}]
root:
  type: forever
  children:
    - type: sequence
      children:
        - {type: Say, label: "a\n--@ close{}", with: {text: $word}}
        - {type: Say, with: {text: $$5}}
        - {type: subtree, with: {tree: echo}}
        - {type: subtree, with: {tree: rest, secs: 0.2}}
        - {type: subtree, with: {tree: rest, secs: $patience}}
        - type: selector
          children:
            - {type: Say, branch: "OFF", disabled: true}
            - {type: loop, children: [{type: Say, disabled: true}]}
            - type: if
              branch: "\" ) os.exit( \""
              condition:
                type: and
                children: [{type: Near, with: {metres: $patience}}, {type: not, children: [{type: Flag}]}]
              children: [{type: Burst, with: {rounds: 5}}]
            - {type: "Go \"home\" ]] \\ 敵", with: {n: -1e-07}}
        - {type: ignore_failure, children: [{type: Retry, children: [{type: Sequence}]}]}
        - type: Branch
          children:
            - type: Pick
              children:
                - {type: FireAction, weight: 3}
                - {type: Burst, branch: LOUD}
        - {type: subtree, with: {tree: unused, needed: $present}}
