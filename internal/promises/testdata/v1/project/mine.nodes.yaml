hebt: 1
library: mine
actions:
  - name: LookFor
    params:
      - {name: thing, type: string}
  - name: MoveTo
    params:
      - {name: place, type: string}
  - name: DriveTo
    params:
      - {name: place, type: string}
  - {name: GetInVehicle}
  - {name: Load}
  - {name: Unload}
  - name: Take
    params:
      - {name: weight, type: float, default: 1, min: 0}
  - {name: Leave}
components:
  - {name: AnimatedGraphic}
  - {name: Look-For, performs: [LookFor]}
  - {name: Move-To, performs: [MoveTo], needs: [AnimatedGraphic]}
  - {name: Use-Vehicle, performs: [GetInVehicle, DriveTo], needs: [AnimatedGraphic]}
  - {name: Use-Shovel, performs: [Load, Unload], needs: [Use-Vehicle]}
  - name: Take
    performs: [Take, Leave]
    needs: [AnimatedGraphic]
    limits:
      - {action: Take, param: weight, op: "<=", attribute: strength}
