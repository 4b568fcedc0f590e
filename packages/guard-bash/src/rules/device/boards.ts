import { tableRule } from '../table/table-rule';

const ERASE = {
  harm: 'erase the chip’s flash, with its stored settings, keys and calibration',
  advice: 'Read the flash into a file first. Flashing a program needs no full erase.',
};

export const boards = tableRule({
  id: 'device.boards',
  level: 'ask',
  summary: 'Erasing a microcontroller’s whole flash, or burning its one-time fuses.',
  tools: [
    {
      programs: ['esptool', 'esptool.py', 'idf.py', 'espflash'],
      valued: '-p --port -b --baud -c --chip --before --after',
      acts: [
        { verb: '(\\S+ )*erase[-_](flash|region|parts)', ...ERASE },
        { with: '--erase-all', ...ERASE },
        { verb: 'write[-_]flash', with: '-e', ...ERASE },
      ],
    },
    {
      programs: ['espefuse', 'espefuse.py'],
      inert: '--virt',
      scope: '-p --port -b --baud -c --chip',
      acts: [
        {
          verb: '(burn|(read|write)[-_]protect)\\S+',
          harm: 'burn fuses in the chip, which cannot be undone',
          safer: '{tool} summary',
        },
      ],
    },
    {
      programs: ['west', 'avrdude', 'STM32_Programmer_CLI'],
      acts: [{ with: '-e --erase', ...ERASE }],
    },
    {
      programs: ['pio', 'platformio', 'openocd', 'dfu-util'],
      acts: [
        {
          when: ({ command }) => command.args.some((arg) => /^erase$|mass[-_]erase/.test(arg)),
          ...ERASE,
        },
      ],
    },
    { programs: ['nrfjprog'], acts: [{ with: '-e --eraseall --recover', ...ERASE }] },
    {
      programs: ['st-flash', 'probe-rs', 'pyocd', 'picotool', 'nrfutil'],
      acts: [{ verb: '(device )?(erase|recover)', ...ERASE }],
    },
  ],
  examples: {
    stop: ['esptool.py --port /dev/ttyUSB0 erase_flash', 'espefuse.py burn_efuse JTAG_DISABLE'],
    pass: ['idf.py flash monitor', 'espefuse.py summary'],
  },
});
