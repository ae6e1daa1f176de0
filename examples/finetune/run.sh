#!/bin/sh
# The fine-tuning intervention: trains one model each on the original, anonymised and mixed rows, and scores all three.
#   sh run.sh train.jsonl test.jsonl folder
# The rows are CodeSearchNet's. It needs `faceoff` on the PATH, and `pip install -r requirements.txt`.
set -eu
train=$1 test=$2 folder=$3

faceoff dataset "$train" --naming original,anonymous,mixed --format jsonl -o "$folder/sets"
for set in original anonymous mixed; do
  python3 "$(dirname "$0")/train.py" "$folder/sets/$set.jsonl" "$folder/models/$set"
  echo "Trained on the $set set:"
  faceoff study search --data "$test" --model "$folder/models/$set" --naming anonymous,confusing -o "$folder/runs/$set"
done
