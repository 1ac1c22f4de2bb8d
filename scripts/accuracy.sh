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

score coref "$data/annotated/gum/test.conllu.gz" \
  --need 'conll>=68' 'conll_exact>=64' 'pronoun_link>=75' 'class_accuracy>=73' 'nonreferential_f1>=72'
score gap "$data/annotated/gap/gap-test.tsv.gz" --need 'f1>=82'
score winobias "$data"/annotated/winobias/*type2.txt.test --need 'anti>=90'
score fill "$data/annotated/gum/test.conllu.gz" --need 'three_way>=84'
score correct "$data/learner/jfleg.test.m2.gz" --need 'f05>=68' 'precision>=76'
score correct "$data"/learner/CWEB-*.dev.m2.gz --need 'false_alarms<=1.2'
score cases "$data/../cases/articles.txt" --need 'passed>=96'
score cases "$data/../cases/links.txt" --need 'passed>=85'
score cases "$data/../cases/reasons.txt" --need 'passed>=85'
exit $status
