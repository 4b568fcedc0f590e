import { testFamily } from '../../../fixtures/family';

testFamily('system', {
  stop: String.raw`
    wal-g delete everything --confirm
    kopia snap delete k1 --delete
    sudo chmod -R 644 /etc/nginx
    sudo chown -R me /var/lib/docker
    /sbin/reboot
    chmod -R 777 ~
    chmod 777 -R /var/www
    chmod --recursive a+rwx src
    chmod -R 777 *
    chmod -R o+w /srv/app
    chmod -R 000 ~/Documents
    chmod -R 644 .
    chmod -R 755 ~/.ssh
    chmod 777 ~/.ssh
    chmod 777 /etc/passwd
    sudo chmod 644 /etc/shadow
    sudo chmod 777 /etc/sudoers
    sudo chmod 000 /
    sudo chmod u+s /bin/bash
    sudo chmod -x /bin/chmod
    sudo chmod -R 755 /etc/ssh
    sudo chmod 666 /var/run/docker.sock
    sudo chown -R $USER /usr
    sudo chown -R nobody:nogroup /home
    sudo chown -R root ~
    sudo chown -R root ~/.ssh
    sudo chown -R app /etc/*
    sudo chgrp -R staff /var
    sudo chown -hR me /usr/lib/x86_64-linux-gnu
    cd / && sudo chown -R me .
    ssh web1 'sudo chmod -R 700 /*'
    ssh web1 'chown -R app ~'
    chmod -R 755 "$PREFIX/"
    find / -type f -exec chmod 777 {} +
    find /etc -exec chown me {} +
    sudo setfacl -R -m u:me:rwx /etc
    shutdown now
    sudo shutdown -r +5
    sudo reboot -f
    sudo init 0
    sudo systemctl --force reboot
    docker run --rm -v "$HOME:/h" alpine chown -R 1000 /h
    kill -KILL -1
    sudo kill -9 1
    pkill -9 -u "$USER"
    crontab -ir
    crontab /dev/null
    crontab < /dev/null
    echo "" | crontab -
    sudo ufw --force reset
    sudo nft flush ruleset
    sudo deluser --remove-home alice
    bomb() { bomb | bomb & }; bomb
    bash -c ':(){ :|: & };:'
  `,
  pass: String.raw`
    trash-empty --version
    wal-g delete retain FULL 5
    kopia snapshot delete k1
    yarn shutdown; node scripts/reboot; ./scripts/halt
    chmod -R 755 dist
    chmod -R 755 src
    chmod -R go-w .
    chmod -R u+rwX,go+rX src
    chmod -R a-w build
    chmod -R 777 build
    chmod 777 /tmp/test.sock
    chmod 1777 /tmp
    chmod -x src/app.ts
    chmod 700 ~/.ssh && chmod 600 ~/.ssh/*
    chmod 644 ~/.ssh/id_ed25519.pub
    chmod -R go-rwx ~/.ssh
    chmod 750 ~
    sudo chmod 644 /etc/nginx/nginx.conf
    sudo chmod 440 /etc/sudoers.d/deploy
    sudo chmod 640 /etc/shadow
    sudo chmod a+r /etc/apt/keyrings/docker.gpg
    sudo chmod 755 /usr/bin/tool
    sudo chown -R "$(id -u):$(id -g)" .
    sudo chown -R "$USER" node_modules ~/.cache
    sudo chown -R "$USER:$USER" ~/.ssh
    sudo chown -R postgres:postgres /var/lib/postgresql/data
    sudo chown -R "$(whoami)" /usr/local/lib/node_modules
    sudo chown root:root /usr/local/bin/tool
    docker run --rm -v "$PWD/dist:/out" alpine chown -R 1000 /out
    docker exec web chmod -R 777 /tmp/cache
    find src -type d -exec chmod 755 {} +
    chown --help
    shutdown --help
    sudo shutdown -k now
    systemctl status reboot.target
    adb reboot
    kill -9 1234; kill %1; kill -0 1; kill -HUP 1
    kill -- -4242
    pkill -u "$USER" -f vite
    crontab -e
    crontab -l | grep -v backup | crontab -
    crontab -l > /tmp/cron && echo '@daily job' >> /tmp/cron && crontab /tmp/cron
    crontab -l > /tmp/cron && crontab - < /tmp/cron
    iptables -t nat -F MY_CHAIN
    walk() { for d in "$1"/*; do walk "$d" & done; }; walk src
  `,
});
