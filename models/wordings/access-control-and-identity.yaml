# Model-labelled wordings. The format is described in models/README.md.
classes:
  User:
    nouns: user | account | identity | principal
    names: jsmith | Amara Diallo | svc-backup | guest 14
  Group:
    nouns: group | security group | team
    names: Domain Admins | eng-all | Night Shift | GRP_FIN_RO
  Role:
    nouns: role | access profile | entitlement
    names: Billing Viewer | cluster-admin | Can Edit | ROLE_AUDIT
  Permission:
    nouns: permission | privilege | right
    names: storage.objects.get | delete users | approve payments | repo-write
  Resource:
    nouns: resource | application | system
    names: Payroll | prod-db-01 | Shared Drive | crm
  Grant:
    nouns: role assignment | grant | binding
    names: RA-5521 | binding 9f2c | grant-0071
  number:
    names: 60 | 8 | 3600
  date:
    names: 2025-03-31 | 2024-08-14 | 2026-01-01
relations:
  member:
    from: User
    to: Group
    labels: member of | in group | belongs to | has group
    flipped: has member | member | includes user
    forward:
      roles: group | team
      phrases: the groups $ is in | the teams that include $ | the groups $ was added to
      questions: what groups is $ in | which teams include $ | $ was added to what | where is $ enrolled
    backward:
      roles: member | roster
      phrases: the people in $ | everyone added to $ | the accounts that make up $
      questions: who is in $ | who has been added to $ | $ is made up of whom | accounts under $
    sameTarget: the people in a group with $ | the fellow members of $ | other accounts on the same team as $
  admin:
    from: Group
    to: User
    labels: managed by | group owner | has administrator | administered by
    flipped: manages group | owner of | administers
    forward:
      roles: owner | admin | gatekeeper
      phrases: the person who decides who joins $ | whoever runs $ | the account in charge of $
      questions: who can add me to $ | who runs $ | joining $ is up to whom | who is in charge of $
    backward:
      phrases: the groups $ runs | the teams whose membership $ controls | groups in the hands of $
      questions: which groups does $ run | what can $ add people to | $ is in charge of which teams | groups controlled by $
    sameTarget: other groups run by the same person as $ | teams sharing an admin with $
  nested:
    from: Group
    to: Group
    labels: subgroup of | parent group | nested in | contained in
    flipped: has subgroup | child group | contains group
    forward:
      roles: parent | enclosing group
      phrases: the group $ sits inside | the wider team that takes in $ | the group one level above $
      questions: what does $ sit inside | $ rolls up into what | which wider group takes in $ | what is above $
    backward:
      roles: subgroup | child | subteam
      phrases: the groups inside $ | the teams that roll up into $ | the groups one level below $
      questions: which groups sit inside $ | what rolls up into $ | $ splits into which teams | what is beneath $
    sameTarget: the sibling groups of $ | other teams under the same parent as $
  grantee:
    from: Grant
    to: User
    labels: assignee | granted to | has principal | subject
    flipped: has assignment | assignee of | received grant
    forward:
      roles: recipient | grantee | beneficiary
      phrases: the person who received $ | the account $ was given to | whoever benefits from $
      questions: who got $ | $ was given to whom | who benefits from $ | who is $ for
    backward:
      roles: assignment | grant
      phrases: the grants given to $ | the bindings $ received | assignments made out to $
      questions: what grants did $ get | which bindings are for $ | $ received which assignments | grants held by $
  grantor:
    from: Grant
    to: User
    labels: granted by | approver | has grantor | authorized by
    flipped: granted | approved | grantor of
    forward:
      roles: approver | grantor | issuer
      phrases: the person who handed out $ | whoever okayed $ | the admin that signed off $
      questions: who handed out $ | who okayed $ | $ was allowed by whom | on whose say-so was $ made
    backward:
      phrases: the grants $ handed out | bindings okayed by $ | the assignments $ signed off
      questions: what did $ hand out | which grants did $ okay | $ signed off on what | assignments issued by $
  role:
    from: Grant
    to: Role
    labels: assigned role | role | confers | role ref
    flipped: assigned in | has binding | conferred by
    forward:
      roles: role
      phrases: the role given by $ | the profile $ hands over | the entitlement that comes with $
      questions: what does $ give | which role comes with $ | $ hands over what | profile in $
    backward:
      phrases: the grants of $ | the bindings that hand over $ | assignments giving $
      questions: which grants give $ | what bindings refer to $ | $ is handed over by which assignments | grants for $
  inherits:
    from: Role
    to: Role
    labels: inherits from | extends | includes role | has base role
    flipped: inherited by | extended by | included in
    forward:
      roles: base role
      phrases: the roles $ builds on | the profiles whose rights $ picks up | the roles you get for free with $
      questions: what does $ build on | which roles come bundled in $ | $ picks up rights from what | which roles does $ imply
    backward:
      roles: derived role | extension
      phrases: the roles built on $ | the profiles that pick up the rights of $ | the roles that bundle $
      questions: what builds on $ | which roles bundle $ | $ passes its rights on to what | which roles imply $
    sameTarget: other roles built on the same base as $ | profiles with a base role in common with $
  permits:
    from: Role
    to: Permission
    labels: has permission | allows | grants privilege | permitted action
    flipped: permission of | allowed by | in role
    forward:
      roles: permission | right | privilege | power
      phrases: the things $ lets you do | the rights that come with $ | the actions unlocked by $
      questions: what does $ let me do | which rights come with $ | $ unlocks what | what is $ good for
    backward:
      phrases: the roles that unlock $ | profiles carrying $ | the roles that come with $
      questions: which role do I need for $ | what unlocks $ | $ comes with which roles | profiles carrying $
    sameTarget: roles whose rights overlap with $ | other profiles sharing a privilege with $
  resource:
    from: Permission
    to: Resource
    labels: applies to | on resource | has target | scope
    flipped: protected by | has permission | target of
    forward:
      roles: scope | target
      phrases: the system $ opens up | the resource guarded by $ | the app where $ is valid
      questions: where is $ valid | what does $ open up | $ is for which system | what does $ guard
    backward:
      phrases: the rights over $ | the privileges that open up $ | the actions defined on $
      questions: what rights exist over $ | which privileges open up $ | $ is guarded by what | actions defined on $
  expires:
    from: Grant
    to: date
    labels: expiry date | valid until | not after
    forward:
      roles: expiry | end date
      questions: when does $ run out | until when is $ good | $ lapses when | when does $ stop working
    backward:
      phrases: grants that lapse on $ | the bindings good until $
      questions: what runs out on $ | which grants lapse $
  login:
    from: User
    to: date
    labels: last login | most recent sign-in | last seen at
    forward:
      roles: last login | latest sign-in
      questions: when was $ last on | when did $ last sign in | $ was last active when | how recently has $ been used
    backward:
      phrases: accounts last active on $ | the people not seen since $
      questions: who last signed in on $ | which accounts were last used $
  session:
    from: Role
    to: number
    labels: maximum session duration | session limit | ttl minutes
    forward:
      roles: session limit | timeout
      questions: how long can I stay in $ | how soon does $ time out | a session as $ lasts how long | how many minutes do I get with $
    backward:
      phrases: roles that time out after $ | the profiles capped at $ minutes
      questions: which roles time out after $ | what is capped at $ minutes
chains:
  - <grantee +role = what roles does $ have | which hats does $ wear
  - <role +grantee = who has $ | who is a $ | holders of $
  - <grantee +role +permits = what can $ do | what is $ allowed | $ rights
  - <permits <role +grantee = who can $ | who is trusted with $
  - <grantee +role +permits +resource = what can $ get into | which systems are open to $
  - <resource <permits <role +grantee = who has access to $ | who can touch $
  - <grantee +grantor = who gave $ access | who let $ in
  - <grantor +grantee = who did $ give access to | who was let in by $
  - <grantee +expires = when does $ lose access | access for $ runs out when
  - <member <grantee +role = what roles do people in $ have | entitlements across the members of $
  - <nested <member = who is in the subgroups of $ | people on teams that roll up into $
  - +nested +admin = who runs the group above $ | $ sits inside a group managed by whom
  - +inherits +permits = what rights does $ pick up from its base | inherited powers of $
  - <inherits <role +grantee = who holds a role built on $ | people who get $ through a bigger role
  - +member <member ! +login = when did the others in the groups of $ last sign in | last activity of fellow members of $
  - <resource <permits = which role gets me into $ | profiles with rights over $
words:
  - <role +grantee = holder
  - <grantee +role = role
  - <grantee +role +permits = permission | privilege
