hebt: 1
library: sentry
actions: [{name: Say, params: [{name: text, type: string}]}]
conditions: [{name: HasEnemy}]
