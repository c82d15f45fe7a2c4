# Model-labelled wordings. The format is described in models/README.md.
classes:
  Issue:
    nouns: issue | ticket | task | bug | work item
    names: CORE-1182 | Login button does nothing | bug 40417 | Update the welcome email | Crash when list is empty
  User:
    nouns: user | person | team member | account
    names: Noor Haddad | tbrandt | Felix Amoah | qa-bot | Sue Park
  Project:
    nouns: project | board | workspace
    names: Mobile App | ATLAS | Website Refresh 2025 | Keep the Lights On
  Milestone:
    nouns: milestone | sprint | iteration | release target
    names: Sprint 42 | Public Beta | v3.1 | Ready for Launch
  Status:
    nouns: status | state | workflow stage
    names: In Progress | Done | Needs Review | won't fix
  Worklog:
    nouns: worklog | time entry | work record
    names: WL-30981 | entry_5520 | TE-0077
  number:
    names: 8 | 2.5 | 13
  date:
    names: 2025-04-18 | 2024-09-02 | 2023-12-15
relations:
  assignee:
    from: Issue
    to: User
    labels: assignee | assigned to | has owner | responsible user
    flipped: assigned issue | assignee of | responsible for
    forward:
      roles: assignee | owner
      phrases: whoever is on the hook for $ | the person $ was handed to | the one who picked up $
      questions: who has $ | who is supposed to fix $ | whose plate is $ on | $ went to whom | who picked up $
    backward:
      roles: task | to-do | workload | assignment
      phrases: the tickets on the plate of $ | issues handed to $ | whatever $ has to fix
      questions: what does $ have to do | what is in the queue of $ | which tickets landed with $ | $ is responsible for what
    sameTarget: other tickets with the same owner as $ | the rest of the workload of whoever has $
  reporter:
    from: Issue
    to: User
    labels: reporter | reported by | created by | has submitter
    flipped: reported | opened | reporter of
    forward:
      roles: reporter | submitter | requester | author
      phrases: the person who raised $ | whoever filed $ | the user who flagged $
      questions: who opened $ | who spotted $ | who asked for $ | $ was raised by who
    backward:
      roles: bug report | request
      phrases: the tickets $ raised | bugs filed by $ | everything $ has flagged
      questions: what did $ report | which bugs did $ find | what has $ complained about | $ opened which tickets
    sameTarget: other tickets from the person who raised $ | bugs filed by the same user as $
  blocks:
    from: Issue
    to: Issue
    labels: blocks | is blocker of | must precede | prerequisite for
    flipped: blocked by | depends on | waits for | has blocker
    forward:
      phrases: the tickets held up by $ | whatever is waiting on $ | tasks stuck behind $ | the work $ stands in the way of
      questions: what is $ holding up | what can start once $ is done | which tickets are waiting for $ | $ is in the way of what | what is blocked by $
    backward:
      roles: blocker | prerequisite | impediment
      phrases: the tickets holding up $ | whatever $ is waiting on | the tasks that have to be done before $
      questions: what is $ waiting for | why can't we start $ | what has to land before $ | $ is stuck behind what | what blocks $
    sameSource: other tasks stuck behind the same blocker as $ | tickets waiting on the same thing as $
  parent:
    from: Issue
    to: Issue
    labels: subtask of | parent issue | in epic | child of
    flipped: has subtask | child issue | broken down into
    forward:
      roles: parent | epic | umbrella ticket
      phrases: the epic $ belongs to | the bigger task that $ is a piece of | the ticket $ was split out of
      questions: what is $ a subtask of | which epic is $ under | $ rolls up to what | what was $ carved out of
    backward:
      roles: subtask | child | sub-issue
      phrases: the tasks under $ | the pieces $ was split into | tickets that roll up to $
      questions: how is $ broken down | what is under $ | which smaller tasks make up $ | $ was split into what
    sameTarget: the sibling tasks of $ | other tickets in the same epic as $
  related:
    from: Issue
    to: Issue
    symmetric: true
    labels: relates to | linked issue | see also | associated with
    flipped: related to | linked from
    forward:
      roles: related issue | linked ticket
      phrases: the tickets linked with $ | issues connected to $ | anything cross-referenced with $
      questions: what is $ linked to | which tickets have to do with $ | what else should I read alongside $ | $ ties in with what
    backward:
      phrases: tickets that relate to $ | issues with a link to $ | the bugs associated with $
      questions: what relates to $ | which issues cross-reference $ | anything connected with $ | what is tied to $
  project:
    from: Issue
    to: Project
    labels: project | in project | filed under | tracked on board
    flipped: has issue | tracks | backlog item
    forward:
      roles: project | board
      phrases: the project $ was filed in | the board that tracks $ | the workspace where $ lives
      questions: which board is $ on | where is $ tracked | $ comes under what project | what workspace has $
    backward:
      roles: ticket | issue | backlog
      phrases: the tickets in $ | $ bugs | everything on the $ board
      questions: what is in the backlog of $ | which bugs does $ have | show the work tracked in $ | $ tickets
    sameTarget: other tickets on the same board as $ | issues from the same project as $
  lead:
    from: Project
    to: User
    labels: project lead | led by | has manager | administered by
    flipped: leads | lead of | manages project
    forward:
      roles: lead | manager | pm
      phrases: the person running $ | whoever is in charge of $ | the one steering $
      questions: who runs $ | who has the final say on $ | $ is headed by whom | who is driving $
    backward:
      phrases: the projects $ runs | boards managed by $ | the initiatives $ is steering
      questions: what does $ lead | which projects is $ in charge of | what is $ driving | $ heads which boards
    sameTarget: other projects under the lead of $ | boards run by the same person as $
  milestone:
    from: Issue
    to: Milestone
    labels: milestone | scheduled for | fix version | planned in sprint
    flipped: includes issue | scope item | milestone of
    forward:
      roles: milestone | sprint | target release
      phrases: the sprint $ is planned for | the release $ is slated for | the milestone that $ counts towards
      questions: which sprint is $ in | what release will have $ | $ is slated for what | which iteration did $ get pulled into
    backward:
      roles: scope | planned work
      phrases: the tickets slated for $ | work planned in $ | everything that has to be done for $
      questions: what is going into $ | what did we commit to for $ | which tasks are lined up for $ | $ covers which tickets
    sameTarget: other work in the same sprint as $ | tickets shipping together with $
  status:
    from: Issue
    to: Status
    labels: status | has state | workflow stage | latest status
    flipped: status of | current state of
    forward:
      roles: status | state | stage
      phrases: the stage $ has reached | the column $ sits in | where $ stands
      questions: how is $ coming along | where are we with $ | how far along is $ | $ is in which column
    backward:
      phrases: tickets marked $ | the tasks sitting in $ | everything that is $
      questions: what is in the $ column | which issues are $ | what has been moved to $ | show $ tickets
  logged:
    from: Worklog
    to: Issue
    labels: logged against | for issue | worklog issue | time spent on
    flipped: has worklog | time entry | work logged
    forward:
      roles: ticket | issue
      phrases: the ticket $ was booked to | the task that $ records time on | the issue charged in $
      questions: what was $ booked to | which ticket is $ for | $ records time on what | what task does $ count against
    backward:
      roles: worklog | time entry
      phrases: the time entries on $ | work records booked to $ | the logs against $
      questions: what time was booked to $ | show the worklogs on $ | which entries are charged to $ | $ has what time records
  worker:
    from: Worklog
    to: User
    labels: logged by | worklog author | performed by | has worker
    flipped: logged | recorded time | author of entry
    forward:
      roles: author | worker
      phrases: the person who booked $ | whoever put in the hours for $ | the user that entered $
      questions: who logged $ | whose hours are $ | $ was entered by whom | who did the work in $
    backward:
      roles: timesheet | time entry
      phrases: the time entries by $ | hours booked by $ | the worklogs $ entered
      questions: what is on the timesheet of $ | which entries did $ book | show time logged by $ | $ entered which worklogs
  due:
    from: Milestone
    to: date
    labels: due date | deadline | ends on | target date
    forward:
      roles: deadline | due date | cutoff
      phrases: the day $ is due | the date $ wraps up
      questions: when is $ due | by when must $ be finished | when does $ wrap up | $ ends when
    backward:
      phrases: milestones due on $ | the sprints ending $
      questions: what is due on $ | which sprint closes on $
chains:
  - <logged +worker = who has put time into $ | who actually spent hours on $
  - <worker +logged = what has $ spent time on | which tickets did $ book hours to
  - +milestone +due = when does $ have to be done | when should $ ship | $ deadline
  - <blocks +assignee = who is $ waiting on | who do I nag to get $ unblocked
  - +blocks +assignee = who is held up by $ | whose tasks are stuck behind $
  - <parent +status = how are the subtasks of $ coming along | state of each piece of $
  - <assignee +milestone +due = what deadlines does $ have | when is the stuff assigned to $ due
  - <assignee <blocks +assignee = who is holding up $ | who owns the blockers on tickets given to $
  - <project <logged +worker = who has booked time on $ | people who put hours into $ tickets
  - <reporter +project +lead = who runs the projects $ filed bugs in | leads of boards where $ raised something
  - <milestone <blocks +status = where do the blockers for $ stand | status of whatever is holding up the work in $
  - +parent <parent ! +assignee = who has the other tasks in the same epic as $ | owners of the sibling tickets of $
  - <lead <project <logged +worker = who logs time on the projects that $ runs | people booking hours to tickets on boards led by $
words:
  - +milestone +due = deadline | ship date
  - +project +lead = project lead | project manager
  - <logged +worker = contributor
