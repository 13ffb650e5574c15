hebt: 1
tree: take_cover
root:
  type: sequence
  id: mglgfwm9
  children:
    - type: StopMoving
      id: zfxb4s7s
    - type: FindCover
      id: tnk29hxk
    - type: FollowPath
      id: tvf6gqhc
