# orchestra invoke draft-critique-revise "Tell our customers that the shop is closed on Monday"
name: draft-critique-revise
description: Writes a text, and revises it until a critic approves, in up to three rounds
protocol: orchestra

agents:
  - name: refine
    loop:
      body: patterns/draft-and-critique
      until: ${approved}
      max_iterations: 3
      carry: |
        ${input}

        An earlier draft:
        ${text}

        Write it again, with this change:
        ${change}

  - name: text
    script: revision/final-text.mjs
    depends_on: [refine]
    read_only: true
