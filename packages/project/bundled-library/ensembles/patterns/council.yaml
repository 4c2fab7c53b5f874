# orchestra invoke council "Should a small team start with microservices?"
# It gains most when the members are different models: copy it, and change them.
name: council
description: Three members answer alone and rank each other blind, and a chairman writes the verdict

agents:
  - name: verdict
    council:
      members: [local, local, local]
      chairman: local
    output_format: text
    temperature: 0.7
    system_prompt: >-
      You are an adviser who commits to an answer. Give your position first, then your two strongest
      reasons, and then what would change your mind. Use at most 150 words.
