import { type ReactElement, type SubmitEvent, useState } from 'react';
import { withNames, withoutName } from '#domain/fit/corrections.ts';
import { readBuild } from '#domain/fit/game-builds.ts';
import { isCategory, isResourceName, type Server } from '#domain/fit/server.ts';
import { gameNames, games } from '#domain/resources/platforms.ts';
import { Button } from '#web/ui/button.tsx';
import { Checkbox, SelectField, TextField } from '#web/ui/field.tsx';
import { NameChips } from './name-chips.tsx';

const NOT_STATED = 'Not stated';
const BUILDS = [
  { field: 'gameBuild', label: 'Game build' },
  { field: 'serverBuild', label: 'Server build' },
] as const;

export interface ServerProps {
  server: Server;
  onChange: (server: Server) => void;
}

function Settings({ server, onChange }: ServerProps): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
      <SelectField
        label="Game"
        value={server.game ?? ''}
        onChange={({ target }) =>
          onChange({ ...server, game: games.find((game) => game === target.value) ?? null })
        }
      >
        <option value="">{NOT_STATED}</option>
        {games.map((game) => (
          <option key={game} value={game}>
            {gameNames[game]}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="OneSync"
        value={String(server.oneSync ?? '')}
        onChange={({ target }) =>
          onChange({ ...server, oneSync: target.value === '' ? null : target.value === 'true' })
        }
      >
        <option value="">{NOT_STATED}</option>
        <option value="true">On</option>
        <option value="false">Off</option>
      </SelectField>
      {BUILDS.map(({ field, label }) => (
        <TextField
          key={field}
          label={label}
          placeholder={NOT_STATED}
          inputMode="numeric"
          autoComplete="off"
          maxLength={6}
          value={server[field] ?? ''}
          onChange={({ target }) =>
            onChange({ ...server, [field]: readBuild(target.value.replace(/\D/g, '')) })
          }
        />
      ))}
    </div>
  );
}

function AddResource({ server, onChange }: ServerProps): ReactElement {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const typed = name.trim();
    const isValid = isResourceName(typed) || isCategory(typed);
    setProblem(isValid ? undefined : "Enter one resource's folder name, such as ox_lib.");
    if (!isValid) return;
    onChange(withNames(server, [typed]));
    setName('');
  }

  return (
    <form className="flex gap-3" onSubmit={add}>
      <TextField
        label="Add a resource"
        hideLabel
        placeholder="Add a resource"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        className="flex-1"
        value={name}
        error={problem}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" variant="secondary">
        Add
      </Button>
    </form>
  );
}

/** Everything that is stored, each part open to correction. */
export function KeptServer({ server, onChange }: ServerProps): ReactElement {
  const chips = {
    action: 'Remove',
    onPress: (name: string) => onChange(withoutName(server, name)),
  } as const;
  return (
    <>
      <Settings server={server} onChange={onChange} />
      <NameChips label="Resources" names={server.resources} {...chips} />
      <AddResource server={server} onChange={onChange} />
      <NameChips label="Stopped" names={server.stopped} {...chips} />
      <NameChips label="Folders that may hold more" names={server.categories} {...chips} />
      <Checkbox
        label="Other files, run with exec, may start more"
        checked={server.runsOtherFiles}
        onChange={({ target }) => onChange({ ...server, runsOtherFiles: target.checked })}
      />
    </>
  );
}
