# orchestra invoke cascade "A baker sells 12 loaves at 3 dollars each. How much does she take?"
# The second tier is paid, and needs ANTHROPIC_API_KEY. Two different small models make a better
# first tier than samples of one, which repeat its mistakes: copy this file, and name them.
name: cascade
description: Solves a word problem locally, and asks Claude, which is paid, only if three samples disagree

agents:
  - name: solver
    answer: last_number
    temperature: 0.7
    system_prompt: >-
      You solve word problems step by step. Your last sentence gives the result, as a number.
    cascade:
      - { model_profiles: [local], samples: 3, accept: agree }
      - { model_profiles: [default-claude] }
