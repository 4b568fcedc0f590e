import { resolveRecipe } from '../recipes/resolve';
import { readSetup, type Toolkit } from '../toolkit';
import { carryOut, describeChoices, planInstalls, type ChangeFlags, type Choice } from './plan';

export async function add(
  specs: readonly string[],
  flags: ChangeFlags,
  kit: Toolkit,
): Promise<number> {
  const { installed } = readSetup(kit.place);
  const wanted: Choice[] = [];
  for (const spec of new Set(specs)) {
    const offer = await resolveRecipe(spec, kit);
    const inProject = installed.find(
      ({ name, scope }) => name === offer.recipe.name && scope !== 'user',
    );
    // Whoever names a project does not expect a change outside it.
    const usual = offer.recipe.personal && flags.dir === undefined ? 'user' : 'project';
    wanted.push({ offer, scope: flags.scope ?? inProject?.scope ?? usual });
  }

  const { choices, changes, notes } = await planInstalls(wanted, kit);
  if (changes.length === 0) console.log(describeChoices('Already installed', choices));
  else if (carryOut(changes, describeChoices('Installed', choices), flags, kit.place))
    for (const note of notes) console.log(`\n${note}`);
  return 0;
}
