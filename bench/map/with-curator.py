"""The same job on Bespoke Curator: with-curator.py URL CONCURRENCY SYSTEM"""
import csv
import sys

from bespokelabs import curator

url, concurrency, system = sys.argv[1:]


class Triage(curator.LLM):
    def prompt(self, row):
        return [{"role": "system", "content": system}, {"role": "user", "content": row["body"]}]

    def parse(self, row, response):
        return {**row, "output": response}


limits = {"max_requests_per_minute": 10**8, "max_tokens_per_minute": 10**11, "max_concurrent_requests": int(concurrency)}
triage = Triage(model_name="gpt-4o-mini", backend="openai", backend_params={"base_url": url, "api_key": "none", **limits})
with open("rows.csv", newline="") as file:
    triage(list(csv.DictReader(file))).dataset.to_csv("out.csv")
