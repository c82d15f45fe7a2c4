# Model-labelled wordings. The format is described in models/README.md.
classes:
  Package:
    nouns: package | library | module | software | component
    names: left-fold | libquartz2 | @tern/router | Simple Date Tools | requests-cache
  Release:
    nouns: release | version | package version
    names: tern 4.2.0 | v0.19.3-rc1 | libquartz2_2.8-1 | Spring Cleaning Edition
  Repository:
    nouns: repository | repo | code repository | codebase
    names: tern-js/tern | quartz-core | tools/monorepo | old-website
  Developer:
    nouns: developer | person | user | account
    names: mkowalski | Aiko Tanabe | night-owl42 | Samuel Adeyemi
  License:
    nouns: license | licence | license document
    names: MIT | Apache-2.0 | GNU General Public License v3 | BSD 3-Clause
  Advisory:
    nouns: vulnerability | advisory | security advisory
    names: CVE-2031-4410 | SA-77-x9 | Path Traversal in Archive Reader
  number:
    names: 4200 | 87 | 1500000
  date:
    names: 2021-03-14 | 2019-11-02 | 2024-06-30
relations:
  depends:
    from: Package
    to: Package
    labels: depends on | dependency | requires | has runtime dependency | imports
    flipped: required by | dependency of | has dependent | used by
    forward:
      roles: dependency | requirement | prerequisite
      phrases: the packages $ needs | whatever $ pulls in | the libraries $ is built on | the modules required by $
      questions: what does $ rely on | what gets installed along with $ | $ can't run without what | what do I need before I can use $ | $ deps | which libraries are pulled in by $
    backward:
      roles: dependent | reverse dependency | downstream consumer
      phrases: the packages that need $ | everything built on top of $ | libraries relying on $ | whatever pulls in $
      questions: what uses $ | what breaks if $ is removed | $ is needed by which packages | what sits downstream of $ | which modules import $
    sameTarget: packages that share a dependency with $ | other libraries needing something $ needs
    sameSource: the libraries pulled in alongside $ | other requirements of the packages that use $
  fork:
    from: Repository
    to: Repository
    labels: fork of | forked from | parent repository | derived from
    flipped: has fork | forks | forked into
    forward:
      roles: upstream | parent repo | original
      phrases: the repo $ was forked from | the codebase $ split off from | the project that $ is a copy of
      questions: what is $ a fork of | where did $ branch off from | $ started as a copy of what | which repo is upstream of $
    backward:
      roles: fork | offshoot | spin-off
      phrases: the repos forked from $ | codebases that split off from $ | the copies people made of $
      questions: what was forked off $ | which repos descend from $ | $ spawned which projects | what has $ as its upstream
    sameTarget: the sibling forks of $ | other repos with the same upstream as $
  maintainer:
    from: Package
    to: Developer
    labels: maintainer | maintained by | has maintainer | package owner
    flipped: maintains | maintainer of | looks after
    forward:
      roles: maintainer | steward | caretaker
      phrases: whoever looks after $ | the people keeping $ up to date | the developer in charge of $
      questions: who maintains $ | who keeps $ going | who do I ping about a bug in $ | $ is looked after by whom | who runs $ these days
    backward:
      phrases: the packages $ looks after | libraries maintained by $ | everything in the care of $
      questions: what does $ maintain | which libraries is $ responsible for | what would be orphaned if $ quit | $ takes care of which modules
    sameTarget: packages with the same maintainer as $ | other libraries kept up by whoever looks after $
    sameSource: the co-maintainers of $ | people who look after a package together with $
  author:
    from: Package
    to: Developer
    labels: author | created by | original author | has creator
    flipped: created | author of | wrote
    forward:
      roles: author | creator | inventor
      phrases: the person who first wrote $ | whoever started $ | the developer who came up with $
      questions: who wrote $ | who made $ in the first place | whose brainchild is $ | $ was started by who
    backward:
      roles: creation
      phrases: the packages $ wrote | libraries started by $ | the software $ came up with
      questions: what did $ create | which modules were originally coded by $ | what has $ built | $ is the original author of what
    sameTarget: other packages by the creator of $ | libraries written by the same person as $
  repo:
    from: Package
    to: Repository
    labels: repository | code repository | source hosted at | has source repo
    flipped: hosts package | repository of | builds
    forward:
      roles: repo | source repository | codebase
      phrases: the repo that holds the code for $ | where the source of $ lives | the repository $ is built from
      questions: where is the code for $ | what do I clone to hack on $ | $ is developed in which repo | where does development of $ happen
    backward:
      phrases: the packages built from $ | libraries whose source is in $ | the modules living in $
      questions: what gets published out of $ | which packages have their code in $ | $ holds the source for what | what is developed in $
    sameTarget: packages in the same repo as $ | the other modules that share a codebase with $
  release:
    from: Package
    to: Release
    labels: has version | release | package release | versions
    flipped: version of | release of | belongs to package
    forward:
      roles: version | release | build
      phrases: the versions of $ | all the releases $ has had | the builds published for $
      questions: which versions of $ exist | what has been released for $ | show the release history of $ | $ comes in what versions
    backward:
      roles: package
      phrases: the package that $ is a version of | the library released as $ | the software $ belongs to
      questions: what is $ a release of | which package shipped as $ | $ is a build of what | which library has a version $
    sameSource: other versions of the same package as $ | the sibling releases of $
  latest:
    from: Package
    to: Release
    labels: latest version | current release | newest release | has latest stable
    flipped: latest version of | is current release of
    forward:
      roles: latest version | newest release | current version | most recent build
      phrases: the most recent release of $ | the version $ is on now | the freshest build of $
      questions: what version is $ up to | what is the newest $ | which release of $ is current | what do I get if I upgrade $ all the way
    backward:
      phrases: the package whose latest version is $ | the library currently at $ | whatever has $ as its newest release
      questions: $ is the latest version of what | which package is now at $ | what has $ as its current release | which library most recently shipped $
  license:
    from: Package
    to: License
    labels: license | licensed under | has licence | declared license
    flipped: license of | applies to | licenses
    forward:
      roles: license | licence | licensing
      phrases: the terms $ is distributed under | the licence covering $ | the legal terms for using $
      questions: how is $ licensed | on what terms can I reuse $ | $ is offered under what | which licence did $ go with
    backward:
      phrases: packages under $ | $ licensed libraries | the software distributed on $ terms
      questions: what is available under $ | which libraries went with $ | $ covers which packages | list $ software
    sameTarget: packages licensed the same way as $ | other libraries under the terms $ uses
  affects:
    from: Advisory
    to: Release
    labels: affects | affected version | vulnerable release | found in
    flipped: affected by | has vulnerability | vulnerable to
    forward:
      roles: affected version | vulnerable release
      phrases: the releases hit by $ | versions vulnerable to $ | the builds exposed to $
      questions: which versions does $ hit | what is at risk from $ | $ is present in which builds | which releases are unsafe because of $
    backward:
      roles: vulnerability | security hole | known flaw
      phrases: the security holes in $ | advisories against $ | the flaws that $ suffers from
      questions: what is $ vulnerable to | any cves in $ | what security problems does $ have | how can $ be exploited
    sameSource: other releases with the same flaw as $ | versions that share a vulnerability with $
  fixed:
    from: Advisory
    to: Release
    labels: fixed in | patched version | resolved by | has fix release
    flipped: fixes | patches | resolves advisory
    forward:
      roles: fix | patched version
      phrases: the release that patches $ | the version where $ was closed | the build with the fix for $
      questions: which version fixes $ | what do I upgrade to to get rid of $ | $ was plugged in which release | where was $ patched
    backward:
      phrases: the vulnerabilities fixed in $ | the holes $ closes | advisories addressed by $
      questions: what does $ patch | which flaws went away with $ | what security fixes are in $ | $ takes care of which cves
    sameTarget: other flaws patched in the same release as $ | the advisories fixed together with $
  downloads:
    from: Package
    to: number
    labels: download count | downloads | weekly downloads | installs
    forward:
      roles: download count | install count | popularity
      phrases: the number of times $ was downloaded | the download figure for $
      questions: how many downloads does $ have | how popular is $ | how often is $ installed | how many times has $ been fetched
    backward:
      phrases: packages with $ downloads | libraries installed $ times
      questions: which package has $ downloads | what was fetched $ times
  released:
    from: Release
    to: date
    labels: release date | published on | date released | upload time
    forward:
      roles: release date | publication date
      phrases: the day $ came out | the date $ shipped
      questions: when did $ come out | when was $ cut | $ dropped when | since when has $ been available
    backward:
      phrases: the releases from $ | versions that shipped on $
      questions: what came out on $ | which builds went live on $
chains:
  - +latest +released = when was $ last updated | when did the newest $ come out | $ last release date
  - +depends +license = what licences do I take on through the deps of $ | how is the stuff $ pulls in licensed
  - <depends +maintainer = who should be warned if $ breaks its api | who looks after packages that need $
  - +depends +depends = what do the dependencies of $ need in turn | deps of deps of $
  - +affects <release = which packages does $ hit | $ is a hole in which library
  - +release <affects = what vulnerabilities has $ ever had | cves across all versions of $
  - +affects <release +maintainer = who maintains the library that $ was found in | maintainers of packages hit by $
  - +depends +latest <affects = what flaws are in the current versions of what $ needs | advisories on the newest releases of $ deps
  - +maintainer <maintainer ! +license = how are the other packages looked after by the maintainer of $ licensed | whoever keeps up $, what licences are on their other libraries
  - <author +repo <fork = what forks are there of the code for things $ wrote | repos that split off from the source of packages created by $
  - +fork <repo +author = who wrote the package in the repo that $ was forked from | $ is a fork, who created the upstream library
  - +fixed +released = when was $ patched | when did the fix for $ ship
  - +affects <release <depends +maintainer = who maintains things that rely on a package hit by $ | $ downstream packages, who looks after them
words:
  - +latest +released = last release date | last update
  - +depends +depends = indirect dependency | second-level dependency
