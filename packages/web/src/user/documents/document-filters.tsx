import { Button, Chip, Group, Popover, SimpleGrid, Text, TextInput } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { SelectFilter } from '../../shared/lists/filters.tsx';
import { periodOf } from '../../shared/lists/period.tsx';
import { type Filters, type SetFilters, useFilters } from '../../shared/lists/use-filters.ts';
import { usePolicy } from '../api.ts';
import { MemberSelect } from '../members/member-select.tsx';
import { CorrespondentSelect } from './correspondent-inputs.tsx';
import { useSuggestions, useTypeChoices } from './vocabulary.ts';

const DATES = { from: 'Added from', to: 'Added until', dateFrom: 'Dated from', dateTo: 'Dated until' };
const NAMES = [
  'uploaderId',
  'correspondentId',
  'docType',
  'folder',
  'tag',
  'from',
  'to',
  'dateFrom',
  'dateTo',
  'outdated',
] as const;
type Name = (typeof NAMES)[number];

/** The filters that the list and the search have in common. */
export const useDocumentFilters = (): [Filters<Name>, SetFilters<Name>] => useFilters(...NAMES);

/** Those filters as the API takes them. */
export function queryOf({ from, to, outdated, ...others }: Filters<Name>): Filters<
  Exclude<Name, 'outdated'> | 'createdFrom' | 'createdBefore'
> & {
  outdated?: true;
} {
  const period = periodOf({ from, to });
  return {
    ...others,
    createdFrom: period.from,
    createdBefore: period.to,
    outdated: outdated ? true : undefined,
  };
}

function FacetFilter({
  facet,
  name,
  label,
}: {
  facet: 'folders' | 'tags';
  name: Name;
  label: string;
}): ReactNode {
  const [{ [name]: value }, setFilters] = useDocumentFilters();
  const { data, onSearchChange, onDropdownOpen } = useSuggestions(facet);
  return (
    <SelectFilter
      label={label}
      w={130}
      searchable
      data={[...new Set(value ? [value, ...data] : data)]}
      value={value}
      onChange={(chosen) => setFilters({ [name]: chosen })}
      onSearchChange={(text) => onSearchChange(text === value ? '' : text)}
      onDropdownOpen={onDropdownOpen}
    />
  );
}

function DateFilter(): ReactNode {
  const [filters, setFilters] = useDocumentFilters();
  const { hasMemory } = usePolicy();
  const names = NAMES.filter((name): name is keyof typeof DATES => name in DATES);
  const inputs = names.map((name) => (
    <TextInput
      key={name}
      type="date"
      label={DATES[name]}
      defaultValue={filters[name]}
      onChange={({ target }) => setFilters({ [name]: target.value })}
    />
  ));
  return (
    <Popover position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant={names.some((name) => filters[name]) ? 'light' : 'default'}
          fw={400}
          px="sm"
          leftSection={<IconCalendar size={16} stroke={1.6} />}
        >
          Date
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <SimpleGrid cols={2} spacing="xs">
          {inputs}
        </SimpleGrid>
        <Text size="xs" c="dimmed" mt="xs">
          {hasMemory
            ? 'The date is read from the document, unless somebody has set it.'
            : 'A record is dated once somebody has set its date.'}
        </Text>
      </Popover.Dropdown>
    </Popover>
  );
}

export function DocumentFilters(): ReactNode {
  const [filters, setFilters] = useDocumentFilters();
  const clear = (): void => setFilters(Object.fromEntries(NAMES.map((name) => [name, null])));
  return (
    <Group gap="xs">
      <SelectFilter
        label="Type"
        w={130}
        data={useTypeChoices()}
        value={filters.docType}
        onChange={(docType) => setFilters({ docType })}
      />
      {usePolicy().hasMemory && (
        <CorrespondentSelect
          aria-label="Correspondent"
          placeholder="From"
          w={130}
          clearable
          comboboxProps={{ width: 280, position: 'bottom-start' }}
          value={filters.correspondentId}
          onChange={(correspondentId) => setFilters({ correspondentId })}
        />
      )}
      <FacetFilter facet="folders" name="folder" label="Folder" />
      <FacetFilter facet="tags" name="tag" label="Tag" />
      <MemberSelect
        aria-label="Uploader"
        placeholder="Uploader"
        w={130}
        clearable
        comboboxProps={{ width: 240, position: 'bottom-start' }}
        value={filters.uploaderId}
        onChange={(uploaderId) => setFilters({ uploaderId })}
      />
      <DateFilter />
      {filters.outdated && (
        <Chip checked onChange={() => setFilters({ outdated: null })}>
          Read by an older engine
        </Chip>
      )}
      {Object.keys(filters).length > 0 && (
        <Button variant="subtle" px="xs" onClick={clear}>
          Clear
        </Button>
      )}
    </Group>
  );
}
