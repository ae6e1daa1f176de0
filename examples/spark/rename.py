"""Renames a JSON Lines data set on Spark: each partition is piped through `faceoff dataset`.

    spark-submit rename.py train.jsonl donors.jsonl out/

Every worker needs Node.js and the `faceoff` command. With a file of donors a row's result does not depend on its
partition, so the rows are those that `faceoff dataset --donors donors.jsonl` gives on one machine.
"""

import argparse
import os
import shlex

from pyspark.sql import SparkSession

parser = argparse.ArgumentParser()
parser.add_argument("input")
parser.add_argument("donors", help="a path that every worker can read")
parser.add_argument("output", help="gets the folders rows/ and rejected/")
parser.add_argument("--seed", default="0")
parser.add_argument("--partitions", type=int)
parser.add_argument("--faceoff", default="faceoff", help="the command, as the workers find it")
args = parser.parse_args()

rename = shlex.split(args.faceoff) + ["dataset", "-", "--naming", "confusing", "--seed", args.seed]
rename += ["--donors", os.path.abspath(args.donors), "--jobs", "1", "--json"]

# Rejected rows go to standard error, which Spark only logs, so they are put after the others. Exit status 1 means that
# the partition has no good row, which is no failure of the job; the count below catches any other cause.
script = f"""
errors=$(mktemp)
trap 'rm "$errors"' EXIT
{shlex.join(rename)} 2>"$errors"
status=$?
sed -n 's/^{{"line":/!&/p' "$errors"
[ $status -le 1 ] || {{ cat "$errors" >&2; exit $status; }}
"""

spark = SparkSession.builder.appName("faceoff").getOrCreate()
lines = spark.sparkContext.textFile(args.input, args.partitions).filter(str.strip)
piped = lines.pipe(shlex.join(["sh", "-c", script]), env={"PATH": os.environ["PATH"]}, checkCode=True).cache()
rows = piped.filter(lambda line: not line.startswith("!"))
rejected = piped.filter(lambda line: line.startswith("!")).map(lambda line: line[1:])

rows_in, rows_out, rows_rejected = lines.count(), rows.count(), rejected.count()
assert rows_in == rows_out + rows_rejected, "rows were lost"
rows.saveAsTextFile(os.path.join(args.output, "rows"))
rejected.saveAsTextFile(os.path.join(args.output, "rejected"))
print(f"{rows_in} rows in, {rows_out} out, {rows_rejected} rejected")
