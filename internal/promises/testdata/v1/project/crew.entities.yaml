hebt: 1
# The editor can change these entities. Those in blueprints.xml and archetypes.xml are the game's, and only read.
entities:
  - name: Apprentice
    components: [AnimatedGraphic, Move-To, Look-For, Take]
    attributes: {strength: 25}
