"""Renames a Hugging Face data set, and loads the result as one split for each naming.

    python with_datasets.py test.jsonl
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from datasets import load_dataset

NAMINGS = ["original", "anonymous", "confusing"]

# Any Dataset will do, such as load_dataset("openai/openai_humaneval", split="test").
dataset = load_dataset("json", data_files=sys.argv[1], split="train")

with tempfile.TemporaryDirectory() as folder:
    rows, renamed = Path(folder, "rows.parquet"), Path(folder, "renamed")
    dataset.to_parquet(rows)
    subprocess.run(["faceoff", "dataset", rows, "--naming", ",".join(NAMINGS), "-o", renamed], check=True)
    splits = load_dataset("parquet", data_files={naming: str(renamed / f"{naming}.parquet") for naming in NAMINGS})

for naming, split in splits.items():
    renames = split[0]["faceoff"]["renames"]
    print(naming, len(split), {rename["from"]: rename["to"] for rename in renames})
