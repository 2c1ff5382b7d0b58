name: Bishops
uuid: 1f32fc26-01bd-421f-98ae-a37f5ff07328
validation: default
limits:
  memory: 128
