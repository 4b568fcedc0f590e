import type { Model } from '../run/frame';
import { test } from './conditions';
import { alias, exit, leaveLoops, returnFrom, trap } from './control';
import { cd, popd, pushd } from './folders';
import { mapfile, read } from './read';
import { set, shift, shopt } from './settings';
import { declare, forgetNames, printfToVariable, unset } from './variables';

/** The builtins that change the shell itself, or decide which way it goes. */
export const BUILTINS: ReadonlyMap<string, Model> = new Map(
  Object.entries({
    cd,
    pushd,
    popd,
    export: declare,
    declare,
    typeset: declare,
    local: declare,
    readonly: declare,
    unset,
    printf: printfToVariable,
    let: forgetNames,
    getopts: forgetNames,
    read,
    mapfile,
    readarray: mapfile,
    set,
    shopt,
    shift,
    test,
    '[': test,
    alias,
    trap,
    exit,
    return: returnFrom,
    break: leaveLoops('break'),
    continue: leaveLoops('continue'),
  }),
);
