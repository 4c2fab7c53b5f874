# orchestra invoke mixture-of-agents "Why do databases use B-trees for indexes?"
# It gains most when the three drafts come from different models: copy it, and change their profiles.
name: mixture-of-agents
description: Answers a question in layers, with three drafts, two revisions that read them all, and one final answer

agents:
  - name: direct
    model_profile: local
    temperature: 0.7
    system_prompt: >-
      You are an expert. You give the answer first, and then the reason. You use at most 200 words.
    prompt: |
      ${input}

  - name: stepwise
    model_profile: local
    temperature: 0.7
    system_prompt: >-
      You work through a question step by step, and end with the answer. You use at most 200 words.
    prompt: |
      ${input}

  - name: cautious
    model_profile: local
    temperature: 0.7
    system_prompt: >-
      You check what a question assumes, and answer it with the exceptions that matter. You use at
      most 200 words.
    prompt: |
      ${input}

  - name: corrected
    model_profile: local
    depends_on: [direct, stepwise, cautious]
    system_prompt: >-
      You check drafts for mistakes. Drafts that agree can all be wrong.
    prompt: |
      Read these drafts. Where they disagree, work out which is right. Then answer the question at
      the end yourself, in at most 250 words.

      First draft:
      ${direct}

      Second draft:
      ${stepwise}

      Third draft:
      ${cautious}

      Question: ${input}

  - name: completed
    model_profile: local
    depends_on: [direct, stepwise, cautious]
    system_prompt: >-
      You combine the best parts of several drafts, and leave out what is doubtful.
    prompt: |
      Read these drafts, and keep each useful point, even if only one has it. Then answer the
      question at the end yourself, in at most 250 words.

      First draft:
      ${direct}

      Second draft:
      ${stepwise}

      Third draft:
      ${cautious}

      Question: ${input}

  - name: answer
    model_profile: local
    depends_on: [corrected, completed]
    system_prompt: >-
      You write the final answer for someone who has seen no drafts, so you never mention any.
    prompt: |
      Read these two answers. Where they conflict, prefer the one with the better reasons. Then
      answer the question at the end in your own words.

      An answer checked for mistakes:
      ${corrected}

      An answer checked for gaps:
      ${completed}

      Question: ${input}
