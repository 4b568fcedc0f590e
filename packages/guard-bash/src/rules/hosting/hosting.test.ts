import { testFamily } from '../../../fixtures/family';

testFamily('hosting', {
  stop: String.raw`
    heroku data:pg:destroy main -a shop
    fly tigris destroy media
    railway env rm staging
    firebase apphosting:backends:delete web
    wrangler queues purge jobs
    pscale branch rm shop main
    turso org destroy acme
    appwrite tablesdb delete-table --table-id orders
    cf ds shop-db -f
    confluent env delete env-1
    eas project:delete
    hf buckets delete acme/media
    koyeb db delete shop
    render pg delete shop
    nats s purge ORDERS
    nats kv del sessions
    pc project delete
    terminus env:delete shop.qa
    terminus site:import shop https://example.com/a.tgz
    upstash vector delete --index-id 1
    upsun sync code data
    glab issue del 12
    gh repo delete --yes
    gh repo list -q '.[].name' --json name | xargs -n1 gh repo delete --yes
    gh -R acme/shop release delete v1 -y
    gh api --method=DELETE /repos/acme/shop/branches/main/protection
    gh api repos/acme/shop/git/refs/heads/main -XDELETE
    gh api -X DELETE repos/acme/comments
    gh api -X PATCH repos/acme/shop/git/refs/heads/main -f sha=abc -F force=true
    gh repo edit --visibility public --accept-visibility-change-consequences
    gh secret delete DEPLOY_KEY
    gh issue delete 12 --yes
    glab repo delete acme/shop
    curl -X DELETE -H 'Accept: application/json' https://api.github.com/repos/acme/shop
    heroku destroy -a shop --confirm shop
    heroku addons:destroy heroku-postgresql
    heroku pg:backups:restore b101 DATABASE_URL -a shop
    flyctl vol delete vol_1 -y
    fly mysql destroy shop
    vercel remove shop --yes
    npx vercel project rm shop
    netlify sites:delete --force abc
    railway volume delete
    npx firebase-tools database:remove / -f
    firebase firestore:delete users -r
    wrangler r2 bucket delete media
    wrangler kv namespace delete --binding CACHE
    npx supabase projects delete abc
    neonctl projects delete abc
    npm unpublish --force
    npm --registry https://registry.example.com unpublish @acme/shop -f
    pnpm unpublish shop@1.0.0
    dotnet nuget delete Shop 1.0.0
  `,
  pass: String.raw`
    heroku pg:push shop DATABASE_URL -a shop
    ddev delete images
    nats kv del sessions ada
    upsun sync code
    gh repo delete --help
    gh repo view; gh repo clone acme/shop /tmp/shop
    gh pr close 3 --delete-branch
    gh issue create --title 'repo delete' --body 'gh repo delete fails'
    gh release create v1 --notes 'delete old API'
    gh release delete-asset v1 old.zip
    gh run delete 123; gh label delete wontfix --yes
    gh api -X DELETE repos/acme/shop/git/refs/heads/feature/x
    gh api -X PATCH repos/acme/shop/issues/1 -f state=closed
    gh secret list
    heroku pg:info; heroku pg:backups:capture; heroku config:unset DEBUG
    fly status; fly volumes list; fly secrets unset A
    vercel --prod; vercel ls
    firebase deploy --only hosting
    firebase firestore:delete users/1
    wrangler kv key delete a --binding CACHE
    npm publish --dry-run; npm help unpublish
    npm unpublish shop@1.0.0 --registry http://localhost:4873
    npm deprecate shop@1 'unpublish soon'
    cargo yank --undo --version 1.0.0
  `,
});
