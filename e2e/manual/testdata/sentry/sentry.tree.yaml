hebt: 1
tree: sentry
root:
  type: forever
  children:
    - type: selector
      children:
        - {type: if, condition: {type: HasEnemy}, children: [{type: Say, with: {text: Halt!}}]}
        - {type: Say, with: {text: All is well.}}
