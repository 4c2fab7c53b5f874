# Sorts support tickets. It needs no key:
#   orchestra map examples/triage.yaml --rows examples/tickets.csv --column body -o labelled.csv
name: triage
description: Chooses the team for a support ticket
agents:
  - name: label
    model_profile: local
    temperature: 0
    system_prompt: >-
      You sort support tickets. billing is for charges, invoices and refunds. delivery is for parcels.
      account is for signing in and personal details.
    prompt: "Ticket: ${input}"
    output_schema:
      type: object
      required: [team]
      properties:
        team: { enum: [billing, delivery, account] }
