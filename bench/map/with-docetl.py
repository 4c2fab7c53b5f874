"""The same job on DocETL: with-docetl.py URL CONCURRENCY SYSTEM"""
import sys

from docetl.runner import DSLRunner

url, concurrency, system = sys.argv[1:]

triage = {"name": "triage", "type": "map", "prompt": system + "\n{{ input.body }}", "output": {"schema": {"team": "string"}}}
config = {
    "default_model": "gpt-4o-mini",
    "default_lm_api_base": url,
    "datasets": {"rows": {"type": "file", "path": "rows.csv"}},
    "operations": [triage],
    "pipeline": {
        "steps": [{"name": "all", "input": "rows", "operations": ["triage"]}],
        "output": {"type": "file", "path": "out.csv"},
    },
}
DSLRunner(config, max_threads=int(concurrency)).load_run_save()
