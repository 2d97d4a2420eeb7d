import { LINK_HOURS, type LinkPurpose } from '@dpq/accounts';
import { joinUrl } from '@dpq/runtime';

export interface LinkMail {
  purpose: LinkPurpose;
  token: string;
  /** Of the API that the account signs in to. */
  baseUrl: string;
  /** Absent for staff. */
  tenant: { name: string; slug: string } | undefined;
}

const PAGES = { invitation: 'accept-invitation', reset: 'reset-password' };

/** The token follows `#`, which browsers send to no server, so it reaches no access log. */
export function accountLinkMail({ purpose, token, baseUrl, tenant }: LinkMail): {
  subject: string;
  text: string;
} {
  const site = tenant ? `${tenant.name} on DPQ` : 'the DPQ operations console';
  const isInvitation = purpose === 'invitation';
  const lifetime = isInvitation ? `${LINK_HOURS.invitation / 24} days` : `${LINK_HOURS.reset * 60} minutes`;
  const paragraphs = [
    isInvitation
      ? `You are invited to ${site}. Choose your password here:`
      : `Choose a new password for ${site} here:`,
    joinUrl(baseUrl, `/app/${PAGES[purpose]}#token=${token}`),
    `The link works once, within ${lifetime}. If you did not expect this mail, you can ignore it.`,
    ...(tenant ? [`When you sign in, give "${tenant.slug}" as your organisation.`] : []),
  ];
  return {
    subject: isInvitation ? `Your invitation to ${site}` : `Reset your password for ${site}`,
    text: `${paragraphs.join('\n\n')}\n`,
  };
}
