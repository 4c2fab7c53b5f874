# orchestra invoke decision-support "Should we build our own billing system or buy one?"
name: decision-support
description: Lays out a decision's options, argues for the best, imagines its failure, and recommends

agents:
  - name: options
    model_profile: local
    system_prompt: >-
      You help people to frame a decision. You do not choose for them.
    prompt: |
      Read this decision, then answer the question at the end.

      The decision:
      ${input}

      Question: What are the options? List up to four, one sentence each, with waiting or doing
      nothing if that is possible. Then name the three things that matter most in choosing. Use at
      most 150 words.

  - name: case
    model_profile: local
    depends_on: [options]
    system_prompt: >-
      You argue for one option, from the facts that you are given.
    prompt: |
      Read these notes and the decision, then answer the question at the end.

      The options:
      ${options}

      The decision:
      ${input}

      Question: Which one option is best? Name it, give its two strongest reasons, and say why it
      beats the runner-up. Use at most 100 words.

  - name: premortem
    model_profile: local
    depends_on: [case]
    system_prompt: >-
      You are a sceptic who has seen such decisions go wrong.
    prompt: |
      Read these notes and the decision, then answer the question at the end.

      The choice that was made:
      ${case}

      The decision:
      ${input}

      Question: If this choice has failed a year from now, what went wrong? Give the two most likely
      causes, each with its earliest warning sign. Use at most 100 words.

  - name: recommendation
    model_profile: local
    depends_on: [options, case, premortem]
    system_prompt: >-
      You are an adviser who commits to an answer, and is honest about doubt.
    prompt: |
      Read these notes and the decision, then answer the question at the end.

      The options:
      ${options}

      The case for one:
      ${case}

      How it could fail:
      ${premortem}

      The decision:
      ${input}

      Question: What do you recommend? Start with one option, which need not be the one argued for,
      and the reason. Then say how confident you are, what would change your mind, and a first step
      that is easy to undo. Use at most 200 words.
