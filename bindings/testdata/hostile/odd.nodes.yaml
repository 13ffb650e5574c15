hebt: 1
library: odd
keys:
  - {name: "nil", type: int}
  - {name: "%s \\ \u2028", type: string}
actions:
  - name: end
    doc: "One */ line\n+build never\n]] --[[ </summary> & \u2028 x\u0085 \uFEFF %d \\"
  - {name: StartEnd}
  - {name: take cover}
  - {name: TakeCover}
  - {name: 攻撃}
  - {name: "🙂"}
  - {name: "*/\n\"]]\\"}
  - {name: ToString}
  - name: Hint
    params:
      - {name: state, type: enum, values: [a b, a-b, "", "1", class, "\"\n"], default: a-b}
  - name: 2 fast
    params:
      - {name: func, type: bool, default: true, doc: "*/\n"}
      - {name: how many, type: int}
      - {name: HowMany, type: float, default: 0.5}
      - {name: X2FastArgs, type: string, default: "é"}
      - {name: value, type: any, default: 7}
      - {name: equals, type: int, optional: true}
      - {name: given, type: int, optional: true}
      - {name: mode, type: enum, values: [x], optional: true}
      - {name: call, type: string, optional: true}
      - {name: status, type: bool, optional: true}
      - {name: rate, type: float, optional: true}
      - {name: other, type: any, optional: true}
conditions:
  - name: end
    params:
      - {name: "end", type: int, default: 4}
