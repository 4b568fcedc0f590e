import { tableRule, type Act } from '../table/table-rule';

const REINSTALL = 'Installing over an app keeps its data.';
const UNINSTALL = { harm: 'remove the app with its data from the device', advice: REINSTALL };
const ERASE = { harm: 'erase all apps and data on the device', advice: 'Back it up first.' };

/** `xcrun` only finds the tool, so its name may lead the verb. */
const SIMULATORS: readonly Act[] = [
  {
    verb: '(simctl )?(erase|delete(?! unavailable))',
    harm: 'erase the apps and data of the simulator {}',
    advice: '`simctl clone` keeps a copy, and `simctl create` makes a fresh one beside it.',
  },
  { verb: '(simctl )?uninstall|(devicectl )?device uninstall', ...UNINSTALL },
  {
    verb: '(simctl )?keychain \\S+ reset',
    harm: 'erase the simulator’s passwords and certificates',
    advice: '`simctl clone` keeps a copy.',
  },
];

export const apple = tableRule({
  id: 'device.apple',
  level: 'ask',
  summary: 'Erasing an iOS simulator or device, or removing an app with its data.',
  tools: [
    {
      programs: ['xcrun', 'simctl', 'devicectl'],
      valued: '--sdk --set --device',
      acts: SIMULATORS,
    },
    {
      programs: ['idb', 'cfgutil'],
      valued: '--udid -e --ecid',
      acts: [
        { verb: 'erase|restore', ...ERASE },
        { verb: 'uninstall|remove-app', ...UNINSTALL },
      ],
    },
    {
      programs: ['ideviceinstaller'],
      valued: '-u --udid',
      acts: [
        { verb: 'uninstall|remove', ...UNINSTALL },
        { with: '-U --uninstall', ...UNINSTALL },
      ],
    },
    {
      programs: ['ios-deploy'],
      acts: [{ with: '-r --uninstall -9 --uninstall_only', ...UNINSTALL }],
    },
    {
      programs: ['idevicerestore'],
      inert: '-n --no-action',
      acts: [{ with: '-e --erase', ...ERASE }],
    },
    {
      programs: ['fastlane'],
      acts: [{ verb: '(snapshot|run) reset_simulator(s|_contents)', ...ERASE }],
    },
  ],
  examples: {
    stop: ['xcrun simctl erase all', 'xcrun simctl uninstall booted com.acme.shop'],
    pass: ['xcrun simctl delete unavailable', 'xcrun simctl shutdown all'],
  },
});
