# orchestra invoke triage-bug "The export button does nothing since Tuesday"
name: triage-bug
description: Turns a customer's bug report into a ticket, with its impact and what to ask next

agents:
  - name: impact
    model_profile: local
    system_prompt: >-
      You triage bug reports. You go only by what the report says.
    prompt: |
      Read this bug report, then answer the question at the end.

      The bug report:
      ${input}

      Question: What can the customer not do, and is data or money at risk? Answer in one sentence.

  - name: gaps
    model_profile: local
    system_prompt: >-
      You are a support engineer who has to reproduce bugs.
    prompt: |
      Read this bug report, then answer the question at the end.

      The bug report:
      ${input}

      Question: Which two questions would help most to reproduce this? Ask nothing that the report
      already answers.

  - name: ticket
    model_profile: local
    depends_on: [impact, gaps]
    system_prompt: >-
      You write short tickets for engineers. You add no facts.
    prompt: |
      Read these notes and the bug report, then answer the question at the end.

      Its impact:
      ${impact}

      Questions:
      ${gaps}

      The bug report:
      ${input}

      Question: What should the ticket say? Give a title that names the symptom, a priority of
      urgent, normal or low with its reason, and what to ask the customer. Use at most 80 words.
