# Model-labelled wordings. The format is described in models/README.md.
classes:
  Run:
    nouns: run | training run | trial
    names: brisk-river-42 | run_0193 | a81f3c | long warmup try
  Model:
    nouns: model | checkpoint | network
    names: resnet50-v2 | Tiny Llama Chat | ranker_2024_06 | BERT base
  Dataset:
    nouns: dataset | corpus | data split
    names: CIFAR-10 | Common Voice | clicks_q3 | Hard Negatives
  Experiment:
    nouns: experiment | study | sweep
    names: lr-sweep-3 | Smaller Is Better | EXP-208
  Person:
    nouns: researcher | user | person
    names: Yuki Mori | a.haddad | Grace Obi | T. Novak
  Evaluation:
    nouns: evaluation | measurement | benchmark result
    names: eval-7781 | E12 | result 2024-118
  number:
    names: 0.913 | 0.0003 | 7000000000
  date:
    names: 2024-06-11 | 2025-01-20 | 2023-09-05
relations:
  train:
    from: Run
    to: Dataset
    labels: training data | trained on | has training set | fit on
    flipped: training data for | used to train | training set of
    forward:
      roles: training set | training corpus
      phrases: the data $ learned from | the examples fed to $ | the corpus $ was fitted to
      questions: what did $ learn from | which examples were fed to $ | $ was fitted to what | what data went into $
    backward:
      phrases: the runs that learned from $ | trials fitted to $ | the jobs fed with $
      questions: which runs learned from $ | what was fitted to $ | $ was fed to which trials | training jobs over $
    sameTarget: other runs that learned from the same data as $ | trials sharing a training set with $
  validation:
    from: Run
    to: Dataset
    labels: validation data | validated on | has dev set | holdout
    flipped: validation set of | used to validate | holdout for
    forward:
      roles: dev set | holdout | validation split
      phrases: the data held out in $ | the split $ used for early stopping | the examples set aside to monitor $
      questions: what was held out in $ | which split did $ stop early on | $ was monitored against what | dev data for $
    backward:
      phrases: the runs that held out $ | trials monitored against $ | the jobs using $ for early stopping
      questions: which runs held out $ | where was $ the dev set | $ was set aside in which trials | runs monitored against $
  output:
    from: Run
    to: Model
    labels: produced model | output | has artifact | logged model
    flipped: produced by | source run | output of
    forward:
      roles: checkpoint | artifact | output
      phrases: the model that came out of $ | the weights saved by $ | the checkpoint $ left behind
      questions: what came out of $ | which weights did $ save | $ yielded what | what did we get from $
    backward:
      roles: training run | source run
      phrases: the run that made $ | the job $ came out of | the trial which saved $
      questions: which run made $ | what job did $ come out of | $ was saved by which trial | how was $ trained
    sameSource: other checkpoints from the same run as $ | the weights saved alongside $
  base:
    from: Model
    to: Model
    labels: base model | fine-tuned from | initialized from | has parent model
    flipped: base of | has fine-tune | parent model of
    forward:
      roles: base | backbone | parent | starting checkpoint
      phrases: the model $ started from | the weights $ was adapted from | the network that $ builds on
      questions: what did $ start from | $ is a fine-tune of what | which weights were adapted into $ | what is $ built on top of
    backward:
      roles: fine-tune | derivative | offshoot
      phrases: the models that started from $ | networks adapted from $ | the checkpoints built on top of $
      questions: what was built on top of $ | which models started from $ | $ was adapted into what | spin-offs of $
    sameTarget: other fine-tunes of the same backbone as $ | the sibling models of $
  teacher:
    from: Model
    to: Model
    labels: distilled from | teacher model | has teacher | student of
    flipped: distilled into | student model | teacher of
    forward:
      roles: teacher
      phrases: the model $ learned to imitate | the big network that taught $ | the model whose outputs $ mimics
      questions: which model taught $ | what does $ imitate | $ is a shrunken copy of what | whose soft labels did $ learn
    backward:
      roles: student | distillation
      phrases: the models that imitate $ | the small networks taught by $ | the students trained to mimic $
      questions: which models did $ teach | what imitates $ | $ was shrunk into what | what learned from the outputs of $
  experiment:
    from: Run
    to: Experiment
    labels: in experiment | part of | run group | belongs to study
    flipped: has run | includes trial | groups
    forward:
      roles: experiment | sweep | study
      phrases: the study $ is filed under | the sweep that spawned $ | the experiment containing $
      questions: what is $ filed under | which sweep spawned $ | $ was one try in what | study for $
    backward:
      roles: run | trial | attempt
      phrases: the trials in $ | the runs filed under $ | the attempts made for $
      questions: what was tried in $ | which runs are filed under $ | $ spawned what | attempts for $
    sameTarget: the other trials in the same sweep as $ | runs filed together with $
  user:
    from: Run
    to: Person
    labels: launched by | user | has creator | submitted by
    flipped: launched | submitted | creator of
    forward:
      roles: owner | submitter
      phrases: the person who kicked off $ | whoever queued $ | the researcher behind $
      questions: who kicked off $ | whose job is $ | $ was queued by whom | who started $
    backward:
      roles: run | job
      phrases: the runs $ kicked off | jobs queued by $ | the trials $ started
      questions: what has $ kicked off | which jobs are from $ | $ queued what | what is $ running
    sameTarget: other jobs from whoever started $ | runs by the same person as $
  evaluated:
    from: Evaluation
    to: Model
    labels: evaluated model | evaluation of | model under test | assesses
    flipped: has evaluation | evaluated in | eval result
    forward:
      phrases: the model measured in $ | the checkpoint $ graded | the network put to the test in $
      questions: what was measured in $ | which checkpoint did $ grade | $ is a result for what model | model in $
    backward:
      roles: evaluation | eval
      phrases: the evals of $ | the measurements taken of $ | results recorded for $
      questions: what evals exist for $ | which measurements were taken of $ | $ was graded in what | result records for $
  benchmark:
    from: Evaluation
    to: Dataset
    labels: benchmark | evaluated on | test set | has test data
    flipped: benchmark for | test set of | used in evaluation
    forward:
      roles: benchmark | test set
      phrases: the data $ was measured on | the test examples used for $ | the benchmark behind $
      questions: what was $ measured on | which test data did $ use | $ is a result on what | benchmark in $
    backward:
      phrases: the evals on $ | measurements that used $ | the results reported against $
      questions: which evals used $ | what results are reported against $ | $ was the test set in what | measurements on $
  score:
    from: Evaluation
    to: number
    labels: score | metric value | best accuracy | has value
    forward:
      roles: score | accuracy | outcome
      questions: what did $ come out at | how good was $ | $ gave what figure | how high was $
    backward:
      phrases: evals that came out at $ | the results equal to $
      questions: which eval gave $ | where did we hit $
  params:
    from: Model
    to: number
    labels: parameter count | number of parameters | model size
    forward:
      roles: size | parameter count
      questions: how big is $ | how many weights does $ have | how heavy is $ | $ has how many params
    backward:
      phrases: models with $ weights | the networks of size $
      questions: which model has $ params | what has $ weights
  started:
    from: Run
    to: date
    labels: start time | started at | created on
    forward:
      roles: start date
      questions: when did $ begin | when was $ kicked off | $ has been going since when | what day was $ queued
    backward:
      phrases: runs kicked off on $ | the jobs from $
      questions: what was kicked off on $ | which trials began $
chains:
  - <output +train = what was model $ trained on | which data has $ seen
  - <output +user = who trained $ | whose checkpoint is $
  - <output +started = when was $ trained | when did work on the weights $ begin
  - <train +output = which models have seen $ | checkpoints that learned from $
  - <evaluated +score = how well does $ do | $ scores | how accurate is $
  - <evaluated +benchmark = what was $ tested on | benchmarks tried with $
  - <benchmark +evaluated = which models were tested on $ | what has been put through $
  - +output <evaluated +score = how well did run $ turn out | scores for the weights $ saved
  - +base <output +train = what did the backbone of $ learn from | pretraining data behind $
  - <base <evaluated +score = how do the fine-tunes of $ score | accuracy of things built on $
  - <base <output +user = who has fine-tuned $ | people who trained something on top of $
  - +teacher +params = how big is the model that taught $ | $ imitates a network of what size
  - <teacher +params = how small are the students of $ | sizes $ was shrunk to
  - <experiment +user = who worked on $ | people with trials in $
  - <experiment +output <evaluated +score = what scores came out of $ | how did the models from sweep $ do
  - +train <train ! +user = who started the other runs on the training data of $ | owners of trials that learned from the same corpus as $
words:
  - <output +train = training data
  - <output +user = trainer
  - <evaluated +score = score | accuracy
