import { testFamily } from '../../../fixtures/family';

testFamily('vcs', {
  stop: String.raw`
    darcs unpull
    dolt clean
    hg --config extensions.purge= purge
    hg -R lib up -C
    hg revert -a
    hg shelve --cleanup
    hg rollback
    sl clean --files
    sl revert --all --no-backup
    svn revert --depth infinity src
    svn delete --force src
    svn update --accept theirs-full
    jj abandon -r 'main..@'
    jj restore --from main
    jj op restore 1a2b
    jj bookmark delete main
    jj squash --ignore-immutable
    p4 obliterate -y //depot/...
    bzr clean-tree --force`,
  pass: String.raw`
    hg rollback -n
    hg commit -m purge
    hg strip --keep -r .
    hg shelve
    sl
    svn rm ^/branches/done -m Merged
    svn rm --keep-local --force notes.txt
    svn resolve --accept working src/app.ts
    jj new main
    jj op log
    jj util gc
    jj bookmark delete topic
    p4 revert -n //...`,
});
