hebt: 1
tree: 1st tree
root:
  type: selector
  children:
    - {branch: go on, type: fail}
    - branch: GO_ON
      type: sequence
      children:
        - {type: check, condition: {type: end}}
        - type: end
        - type: StartEnd
        - type: take cover
        - type: TakeCover
        - type: 攻撃
        - type: "🙂"
        - type: "*/\n\"]]\\"
        - type: ToString
        - type: Hint
        - {type: 2 fast, with: {how many: $nil, given: 9}}
