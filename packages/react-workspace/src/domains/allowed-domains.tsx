import { parseDomains } from '@stowage/api-client/rules';
import { Button } from '@stowage/react-core';
import { Plus, X } from 'lucide-react';
import { useRef } from 'react';
import { markDomains } from '../form/domain-edits';
import { Setting } from '../form/setting';
import { useSettingsForm } from '../form/settings-form';
import { PromptPopover } from '../layout/prompt-popover';
import { useWorkspaceMessages } from '../messages/use-messages';

export function AllowedDomains() {
  const messages = useWorkspaceMessages();
  const { values, edits, readOnly, edit } = useSettingsForm();
  const { allowedDomains } = values;
  const addButton = useRef<HTMLButtonElement>(null);

  function add(text: string) {
    if (text.trim() === '') return { text };
    const { domains, invalid } = parseDomains(text);
    edit({ allowedDomains: markDomains(domains, true, edits.allowedDomains) });
    if (invalid.length > 0)
      return { text: invalid.join(' '), error: messages.invalidDomains(invalid) };
  }

  function remove(domain: string) {
    edit({ allowedDomains: markDomains([domain], false, edits.allowedDomains) });
    addButton.current?.focus();
  }

  return (
    <Setting
      field="allowedDomains"
      label={messages.allowedDomains}
      hint={messages.allowedDomainsHint}
    >
      {(control) => (
        <fieldset className="stw-domains" {...control}>
          {allowedDomains.map((domain) =>
            readOnly ? (
              <span key={domain} className="stw-domain">
                {domain}
              </span>
            ) : (
              <button
                key={domain}
                type="button"
                className="stw-domain"
                aria-label={messages.removeDomain(domain)}
                onClick={() => remove(domain)}
              >
                <span>{domain}</span>
                <X />
              </button>
            ),
          )}
          {readOnly ? (
            allowedDomains.length === 0 && <span className="stw-muted">{messages.noDomains}</span>
          ) : (
            <PromptPopover
              trigger={
                <Button ref={addButton} size="small" icon={<Plus />}>
                  {messages.addNew}
                </Button>
              }
              align="start"
              label={messages.domain}
              hint={messages.domainHint}
              placeholder={messages.domainExample}
              submitLabel={messages.add}
              onSubmit={add}
            />
          )}
        </fieldset>
      )}
    </Setting>
  );
}
