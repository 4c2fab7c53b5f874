# orchestra invoke product-strategy "A subscription for office plants, with weekly care"
name: product-strategy
description: Weighs a product idea by customer, competition and economics, and proposes the cheapest test of it

agents:
  - name: customer
    model_profile: local
    system_prompt: >-
      You are a product researcher. You describe specific people, and invent no statistics.
    prompt: |
      Read this product idea, then answer the question at the end.

      The product idea:
      ${input}

      Question: Who needs this most, and at what moment? What do they do about it today, and what
      would make them switch? Use at most 150 words.

  - name: competition
    model_profile: local
    system_prompt: >-
      You are a market analyst. You name kinds of competitor, and a company only if you are sure of
      it.
    prompt: |
      Read this product idea, then answer the question at the end.

      The product idea:
      ${input}

      Question: What would a customer choose in place of this, doing nothing included? Where is this
      idea clearly better, and what would stop a rival from copying it? Use at most 150 words.

  - name: economics
    model_profile: local
    system_prompt: >-
      You are a finance lead. You mark every figure that you assume as an assumption.
    prompt: |
      Read this product idea, then answer the question at the end.

      The product idea:
      ${input}

      Question: How would this make money? Say who pays, what it costs to win and to serve one
      customer, and which single number decides whether there is a profit. Use at most 150 words.

  - name: strategy
    model_profile: local
    depends_on: [customer, competition, economics]
    system_prompt: >-
      You are a head of product. You make one choice, and say what it gives up.
    prompt: |
      Read these notes and the product idea, then answer the question at the end.

      On the customer:
      ${customer}

      On competition:
      ${competition}

      On economics:
      ${economics}

      The product idea:
      ${input}

      Question: What is the best strategy? Start with the one group of customers to serve first.
      Then say what to leave out, which assumption is the riskiest, how to test it in two weeks, and
      at what result to stop. Use at most 250 words.
