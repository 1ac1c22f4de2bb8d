#!/usr/bin/env bash
# Scores the release build on the test sets, and fails if a figure is under its floor.
# Usage: scripts/accuracy.sh DATA, where the scorer and the cases lie beside DATA.
set -uo pipefail
data=$1
status=0

score() {
  echo "$1 ${2##*/}"
  python3 "$data/../score" "$@" || status=1
}

score coref "$data/annotated/gum/test.conllu.gz" --need 'conll>=59' 'conll_exact>=50' 'pronoun_link>=60' 'class_accuracy>=64'
score gap "$data/annotated/gap/gap-test.tsv.gz" --need 'f1>=72'
score winobias "$data"/annotated/winobias/*type2.txt.test
score fill "$data/annotated/gum/test.conllu.gz" --need 'three_way>=80'
score correct "$data/learner/jfleg.test.m2.gz" --need 'f05>=58'
score correct "$data"/learner/CWEB-*.dev.m2.gz
score cases "$data/../cases/articles.txt" --need 'passed>=90'
score cases "$data/../cases/links.txt"
score cases "$data/../cases/reasons.txt"
exit $status
