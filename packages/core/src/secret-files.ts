/** Endings that mark a copy made to be shared, such as `.env.example`. */
const SHAREABLE =
  /(^|[._-])(examples?|sample|template|tmpl|tpl)(\.|$)|(\.|^\.env[_-])(dist|defaults?|schema|pub)(\.|$)|[_-]pub\.(pem|key)$/;

/** What editors and people add to the name of a copy that they keep. */
const BACKUP_ENDING = /(?<=[^/])(~|\.(bak|backup|old|orig|save))$/;

const SECRET_NAMES = [
  /^\.env(rc)?([._-].*)?$|\.env$|^\.dev\.vars(\..*)?$/,
  /^id_(rsa|dsa|ecdsa|ed25519)([._-][\w.-]*)?$|^ssh_host_\w+_key$/,
  /\.(pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|tfstate)$/,
  /^([._]netrc|\.pgpass|\.my\.cnf|\.pypirc|\.git-credentials|\.htpasswd|\.vault-token|\.s3cfg|\.boto|kubeconfig)$/,
  /^\.?(secrets?|credentials?)(\.[\w-]+)?\.(json|ya?ml|toml|ini|xml|csv|txt|properties|tfvars)$/,
  /^(client_secret|.*service[_-]?account|.*firebase-adminsdk|application_default_credentials).*\.json$/,
];

const SECRET_PATHS = [
  /(^|\/)\.ssh\/(?!(config|known_hosts.*|authorized_keys2?)$)[^/]+$/,
  /(^|\/)\.gnupg\/(private-keys|secring)/,
  /(^|\/)\.(aws\/credentials|kube\/config|docker\/config\.json|gem\/credentials|cargo\/credentials)$/,
  /(^|\/)\.(config\/(gh\/hosts\.yml|rclone\/rclone\.conf|gcloud\/\w*(credentials|tokens)\.db)|azure\/\w*token[^/]*)$/,
  /^\/etc\/g?shadow$/,
];

/** Source and docs that are only named after a secret, and certificates, which are public. */
const NOT_SECRET =
  /\.(md|[cm]?[jt]sx?|py|go|rs|rb)$|^(?!.*(key|priv))(.*[._-])?(ca|cacerts?|certs?|certificate|chain|fullchain|bundle|public)\.pem$|(^|[._-])public[._-]?(key\.pem|key)$/;

/** Whether a file's name or place says that it holds secrets. Letter case and slash style do not matter. */
export function isSecretFile(path: string): boolean {
  const slashed = path.toLowerCase().replaceAll('\\', '/').replace(BACKUP_ENDING, '');
  const name = slashed.slice(slashed.lastIndexOf('/') + 1);
  const looksSecret =
    SECRET_NAMES.some((pattern) => pattern.test(name)) ||
    SECRET_PATHS.some((pattern) => pattern.test(slashed));
  // A host's key, such as `api.example.com.key`, is no sample.
  return (
    looksSecret &&
    !SHAREABLE.test(name.replace(/example\.(com|org|net)/, '')) &&
    !NOT_SECRET.test(name)
  );
}
