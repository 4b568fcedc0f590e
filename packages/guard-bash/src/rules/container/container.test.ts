import { testFamily } from '../../../fixtures/family';

testFamily('container', {
  stop: String.raw`
    limactl rm default
    incus rm web
    ddev stop --remove-data
    docker compose -f a.yml -f b.yml --profile db down -v --rmi all
    docker compose -p shop down -t 0 --volumes
    docker --context prod volume rm shop_db
    docker -H ssh://web1 volume remove -f db
    sudo docker system prune -a --volumes -f
    docker volume prune
    podman volume rm --all
    podman-compose down -v
    podman rm -af
    podman machine rm -f
    docker ps -aq | xargs docker rm -f
    docker container rm -v $(docker container ls -aq)
    docker stop $(docker ps -aq) && docker rm $(docker ps -aq)
    docker compose rm -fsv
    nerdctl volume prune -f
    colima delete
    virsh undefine web --remove-all-storage
  `,
  pass: String.raw`
    ddev stop
    docker compose down --remove-orphans
    docker compose down --volumes=false
    docker compose --dry-run down -v
    docker compose up -d --build --force-recreate
    docker compose run --rm -v "$PWD:/app" web migrate-tool down
    docker compose logs -f db
    docker compose rm -f web
    docker rm -fv smoke
    docker rm -f $(docker ps -aq --filter name=smoke)
    docker ps -a | grep smoke | cut -c1-12 | xargs docker rm -f
    docker rmi app:old
    docker rmi $(docker images -qf dangling=true)
    docker builder prune -af
    docker container prune -f
    docker system prune -f
    docker network rm shop
    docker volume create data
    docker help volume rm
    docker run --rm -v data:/data alpine ls /data
    docker build -t prune .
  `,
});
