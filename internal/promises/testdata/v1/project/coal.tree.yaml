hebt: 1
tree: coal
for: [Labourer]
doc: Brings coal to the camp, by excavator or by hand.
root:
  type: sequence
  id: mglgfwm9
  children:
    - type: LookFor
      id: pdf9w8wl
      with: {thing: mine}
    - type: selector
      id: vdp9lp9n
      children:
        - branch: BY_EXCAVATOR
          type: sequence
          id: fsnf495p
          children:
            - type: LookFor
              id: sj0twf4w
              with: {thing: excavator}
            - type: GetInVehicle
              id: plt5zsq0
            - type: DriveTo
              id: c6fv15gb
              with: {place: mine}
            - type: Load
              id: jz1x0rx8
            - type: DriveTo
              id: l4dxr27r
              with: {place: camp}
            - type: Unload
              id: m4jkvd44
        - branch: BY_HAND
          type: sequence
          id: rhzx9mg2
          children:
            - type: MoveTo
              id: b5qdjvbv
              with: {place: mine}
            - type: LookFor
              id: lmppg3sq
              with: {thing: coal}
            - type: Take
              id: z85kpb5m
              with: {weight: 20}
            - type: MoveTo
              id: r6rbszkd
              with: {place: camp}
            - type: Leave
              id: mgh0nlqd
