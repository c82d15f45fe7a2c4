# Model-labelled wordings. The format is described in models/README.md.
classes:
  Requirement:
    nouns: requirement | specification item | shall statement
    names: REQ-104 | SYS.4.2.1 | Stop Within Two Seconds | user can reset password
  Test:
    nouns: test case | test | verification procedure
    names: TC-0877 | test_login_timeout | Cold Start Check | ATP 12
  Run:
    nouns: test run | execution | test result
    names: run 5512 | EX-2024-031 | nightly-88
  Module:
    nouns: module | component | subsystem
    names: Brake Controller | auth-service | FCU | Power Manager
  Person:
    nouns: person | engineer | team member
    names: Mira Solberg | D. Achebe | kwong | Paulo Reis
  Defect:
    nouns: defect | bug | problem report
    names: BUG-3310 | PR 77 | Screen Freezes On Wake
  number:
    names: 45 | 2 | 600
  date:
    names: 2024-03-18 | 2023-11-02 | 2025-01-09
relations:
  derived:
    from: Requirement
    to: Requirement
    labels: derived from | refines | parent requirement | traces up to
    flipped: refined by | has derived requirement | decomposed into
    forward:
      roles: parent | source requirement
      phrases: the higher-level need behind $ | the requirement $ flows down from | the statement that $ spells out in detail
      questions: where does $ come from | what does $ flow down from | $ elaborates on what | which higher need justifies $
    backward:
      roles: child | sub-requirement | refinement
      phrases: the requirements flowing down from $ | the lower-level items $ breaks into | the statements that spell out $
      questions: what flows down from $ | how is $ broken up | $ gives rise to what | which items elaborate on $
    sameTarget: the siblings of $ | other requirements stemming from the same need as $
  conflicts:
    from: Requirement
    to: Requirement
    symmetric: true
    labels: conflicts with | contradicts | inconsistent with
    flipped: contradicted by | in conflict with
    forward:
      phrases: the requirements at odds with $ | the items that clash with $ | the statements $ rules out
      questions: what clashes with $ | $ is at odds with what | what pulls against $ | which items are incompatible with $
    backward:
      phrases: the requirements flagged as clashing with $ | the statements that rule out $ | items irreconcilable with $
      questions: what rules out $ | which items were flagged against $ | $ is undercut by what | what goes against $
  verifies:
    from: Test
    to: Requirement
    labels: verifies | validates requirement | covers | test objective
    flipped: verified by | has test case | covered by
    forward:
      roles: objective
      phrases: the requirements $ checks | the behaviour proven by $ | the items $ gives evidence for
      questions: what does $ prove | what is $ there to check | $ demonstrates which requirements | why do we have $
    backward:
      roles: test | check | verification
      phrases: the tests that check $ | the cases proving $ | the procedures written for $
      questions: how do we know $ is met | what checks $ | $ is proven by what | coverage for $
    sameTarget: other tests checking the same thing as $ | cases whose coverage overlaps with $
    sameSource: requirements checked together with $ | other items proven by the tests for $
  satisfies:
    from: Module
    to: Requirement
    labels: satisfies | implements | realizes | allocated requirement
    flipped: satisfied by | allocated to | implemented in
    forward:
      roles: obligation | requirement
      phrases: the requirements $ fulfils | the needs met by $ | the behaviour $ has to deliver
      questions: what must $ do | which needs does $ meet | $ takes care of which requirements | what is expected of $
    backward:
      roles: implementation
      phrases: the module that fulfils $ | the subsystems meeting $ | the code that delivers $
      questions: where is $ built | what part of the system takes care of $ | $ is met by what | which code delivers $
    sameSource: other requirements met by the same module as $ | the items implemented alongside $
  author:
    from: Requirement
    to: Person
    labels: author | raised by | has originator | created by
    flipped: authored | originator of | raised
    forward:
      roles: author | originator | requester
      phrases: the person who asked for $ | whoever drafted $ | the engineer that came up with $
      questions: who asked for $ | whose idea was $ | $ was drafted by whom | who wrote $
    backward:
      phrases: the requirements $ drafted | the items asked for by $ | the statements $ came up with
      questions: what did $ ask for | which items did $ draft | $ came up with what | requirements written by $
    sameTarget: other items drafted by the author of $ | requirements from the same person as $
  approver:
    from: Requirement
    to: Person
    labels: approved by | approver | has sign-off | accepted by
    flipped: approved | approver of | signed off
    forward:
      roles: approver | signatory
      phrases: the person who okayed $ | whoever signed off on $ | the reviewer that gave $ the green light
      questions: who okayed $ | who gave $ the green light | $ got the nod from whom | whose signature is on $
    backward:
      phrases: the requirements $ okayed | items signed off by $ | the statements $ waved through
      questions: what did $ okay | which items carry the signature of $ | $ gave the nod to what | sign-offs by $
  test:
    from: Run
    to: Test
    labels: executes | run of | reports on test case | executed test
    flipped: has run | executed in | has result
    forward:
      roles: test case
      phrases: the test exercised in $ | the case $ is a result for | the procedure followed during $
      questions: what was exercised in $ | $ is a result for which case | which procedure did $ follow | test behind $
    backward:
      roles: run | execution | result
      phrases: the runs of $ | the results logged for $ | the attempts at $
      questions: what results are logged for $ | show the history of $ | $ was exercised in which runs | executions of $
  tester:
    from: Run
    to: Person
    labels: executed by | tester | has operator | performed by
    flipped: executed | tester of | performed
    forward:
      roles: tester | operator
      phrases: the person who did $ | whoever was at the bench for $ | the engineer that kicked off $
      questions: who did $ | who kicked off $ | $ was carried out by whom | who was at the bench for $
    backward:
      phrases: the runs $ did | executions kicked off by $ | the results logged by $
      questions: which runs did $ do | what results did $ log | $ kicked off which executions | runs by $
  found:
    from: Defect
    to: Run
    labels: found in | detected during | has originating run | observed in
    flipped: revealed | raised defect | has finding
    forward:
      phrases: the run that exposed $ | the execution where $ showed up | the session that caught $
      questions: which run caught $ | where did $ show up | $ came to light in which execution | what run exposed $
    backward:
      roles: finding | bug
      phrases: the bugs $ exposed | the problems that surfaced in $ | faults caught during $
      questions: what went wrong in $ | which bugs did $ catch | $ turned up what | problems out of $
    sameTarget: other bugs caught in the same run as $ | the problems that surfaced along with $
  date:
    from: Run
    to: date
    labels: execution date | run on | timestamp
    forward:
      roles: date
      questions: when was $ | what day did $ happen | $ was carried out when | how recent is $
    backward:
      phrases: the runs done on $ | results from $
      questions: which runs happened on $ | results logged $
  duration:
    from: Test
    to: number
    labels: estimated duration | maximum run time | minutes to execute
    forward:
      roles: duration | running time
      questions: how long does $ take | how much time should I allow for $ | $ needs how many minutes | how slow is $
    backward:
      phrases: tests that take $ minutes | the cases lasting $
      questions: what takes $ minutes | which cases last $
chains:
  - <test +tester = who ran $ | who has tried $
  - <test +date = when was $ run | dates $ got exercised
  - <test <found = what bugs has $ caught | $ turned up which problems
  - +found +test = which test caught $ | how do I reproduce $
  - +found +test +verifies = which requirements does $ put in doubt | what was being checked when $ showed up
  - <verifies <test <found = bugs against $ | what went wrong when we checked $
  - <verifies <test +tester = who tested $ | people who ran the checks for $
  - +satisfies <verifies = what do I rerun after changing $ | tests for what $ has to do
  - +verifies <satisfies = which modules does $ exercise | code behind the things $ checks
  - <derived <verifies = tests for what flows down from $ | how are the children of $ checked
  - +derived +author = who asked for the need behind $ | $ stems from something drafted by whom
  - <derived <satisfies = where are the sub-requirements of $ built | modules meeting what $ breaks into
  - <author +approver = who signs off what $ writes | drafts by $ get okayed by whom
  - +conflicts +author = who wrote whatever clashes with $ | authors of items at odds with $
  - +satisfies <verifies <test +date = when was module $ tested | run dates for the checks on what $ implements
  - +derived <derived ! <verifies = tests for the siblings of $ | what checks the other children of the parent of $
words:
  - <test +tester = tester
  - +derived +derived = grandparent
  - +satisfies <verifies = test suite
