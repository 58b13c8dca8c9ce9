import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Option } from './Tool';

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Option onClick={() => picker.current?.click()}>
        <Upload className="icon" />
        {label}
      </Option>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // The same file can then be chosen again, once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
