/** My account's e-mail addresses and passkeys. */
import { allauth } from '../allauth';

export interface Address {
  email: string;
  verified: boolean;
}

export interface Passkey {
  id: number;
  name: string;
  created_at: number;
  last_used_at: number | null;
}

export async function fetchCredentials(): Promise<{ addresses: Address[]; passkeys: Passkey[] }> {
  const [addresses, passkeys] = await Promise.all([
    allauth<Address[]>('GET', 'account/email'),
    allauth<Passkey[]>('GET', 'account/authenticators'),
  ]);
  return { addresses, passkeys };
}
