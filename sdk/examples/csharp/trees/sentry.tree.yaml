hebt: 1
tree: sentry
root:
  type: forever
  id: m54g9s2c
  children:
    - type: reactive_selector
      id: vk4624pz
      children:
        - branch: CHALLENGE
          type: if
          id: blwzhlpt
          condition:
            type: SeesWolf
            id: rq953fw4
          children:
            - type: Say
              id: wl39b9m1
              with: {words: "Who goes there?"}
        - branch: HIDE
          type: if
          id: c5f00p7l
          condition:
            type: SeesWolf
            id: kw76qspd
          children:
            - type: Walk
              id: zdq5g93c
              with: {to: tower}
        - type: sequence
          id: p9m6x1m5
          children:
            - type: Walk
              id: trt3zrnv
              with: {to: gate}
            - type: Walk
              id: j45q242c
              with: {to: well, steps: 5}
