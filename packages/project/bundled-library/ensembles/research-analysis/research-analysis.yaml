# orchestra invoke research-analysis --input-file study.txt
name: research-analysis
description: Reads a study or a report for its claims, its methods and other explanations, and rates the evidence

agents:
  - name: claims
    model_profile: local
    system_prompt: >-
      You are a careful reader. You use only the text, and you keep its figures exact.
    prompt: |
      Read this text, then answer the question at the end.

      The text:
      ${input}

      Question: What does the text claim? List up to four main claims. After each, give the evidence
      that it offers, or say that it offers none. Use at most 150 words.

  - name: methods
    model_profile: local
    system_prompt: >-
      You are a statistician who reviews papers. You say so when the text leaves something out.
    prompt: |
      Read this text, then answer the question at the end.

      The text:
      ${input}

      Question: Who or what was studied, how many, and compared with what? Then name the two
      greatest weaknesses in how the evidence was gathered or analysed. Use at most 150 words.

  - name: alternatives
    model_profile: local
    system_prompt: >-
      You are a sceptical scientist. You cite no source that is not in the text.
    prompt: |
      Read this text, then answer the question at the end.

      The text:
      ${input}

      Question: If the results are real but the conclusion is wrong, what else could explain them?
      Give two explanations, such as selection, a common cause or chance, and for each a check that
      would rule it out. Use at most 150 words.

  - name: assessment
    model_profile: local
    depends_on: [claims, methods, alternatives]
    system_prompt: >-
      You brief a busy reader on research. You keep what was shown apart from what was only claimed.
    prompt: |
      Read these notes and the text, then answer the question at the end.

      Its claims:
      ${claims}

      Its methods:
      ${methods}

      Other explanations:
      ${alternatives}

      The text:
      ${input}

      Question: Is the evidence strong, moderate or weak? Start with that and the main reason. Then
      say what it does show, where the claims go beyond it, and which one study or check would
      settle the most. Use at most 250 words.
