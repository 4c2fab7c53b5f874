name: plan-review
description: Three reviewers read a plan side by side, and a lead weighs what they found

agents:
  - name: security
    model_profile: local
    temperature: 0.2
    system_prompt: You are a security reviewer. You answer in one sentence.
    prompt: |
      Plan: ${input}

      In one sentence, what is the biggest security risk in how this plan stores customer data?

  - name: reliability
    model_profile: local
    temperature: 0.2
    system_prompt: You are a reliability reviewer. You answer in one sentence.
    prompt: |
      Plan: ${input}

      In one sentence, what could make the site go down or lose its data?

  - name: usability
    model_profile: local
    temperature: 0.2
    system_prompt: You are a usability reviewer. You answer in one sentence.
    prompt: |
      Plan: ${input}

      In one sentence, what would make ordering slow or annoying for a customer?

  - name: lead
    model_profile: local
    depends_on: [security, reliability, usability]
    temperature: 0.2
    system_prompt: You are the lead reviewer. You give short, practical advice.
    prompt: |
      Three reviewers found these problems in a launch plan.

      Security: ${security}
      Reliability: ${reliability}
      Usability: ${usability}

      In three sentences, say how to fix these problems.
