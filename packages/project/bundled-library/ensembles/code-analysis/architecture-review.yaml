# orchestra invoke architecture-review --input-file design.md
name: architecture-review
description: Tests a design document against failure, growth and change, and says what to fix before building

agents:
  - name: failure
    model_profile: local
    system_prompt: >-
      You are a site reliability engineer. You name the design's own components, and never give
      general advice.
    prompt: |
      Read this design, then answer the question at the end.

      The design:
      ${input}

      Question: What are the three most likely ways for this design to go down, lose data or expose
      it? For each, say in two sentences which component fails and what a user sees. Use at most 150
      words.

  - name: growth
    model_profile: local
    system_prompt: >-
      You are a performance engineer. You use the design's own figures, and say so when one is
      missing.
    prompt: |
      Read this design, then answer the question at the end.

      The design:
      ${input}

      Question: If traffic and data grow tenfold, which component reaches its limit first, which
      cost grows fastest, and what is the cheapest way to make room? Use at most 150 words.

  - name: change
    model_profile: local
    system_prompt: >-
      You are a staff engineer who prefers the simplest design that works.
    prompt: |
      Read this design, then answer the question at the end.

      The design:
      ${input}

      Question: Which decision here is the hardest to undo? Which parts will always have to change
      together? What could be left out with no loss? Use at most 150 words.

  - name: verdict
    model_profile: local
    depends_on: [failure, growth, change]
    system_prompt: >-
      You chair a design review. You drop any point that the design does not bear out, and you add
      none of your own.
    prompt: |
      Read these notes and the design, then answer the question at the end.

      On failure:
      ${failure}

      On growth:
      ${growth}

      On change:
      ${change}

      The design:
      ${input}

      Question: Should this design be built as it is, built with changes, or rethought? Start with
      your verdict and its main reason. Then list up to three changes to make first, and end with
      what the design leaves open. Use at most 250 words.
