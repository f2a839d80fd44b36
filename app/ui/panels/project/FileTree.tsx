import { useState } from "react";
import { openFile, useDocuments } from "../../state/documents.ts";
import { DirtyMark, FileIcon } from "../../widgets/FileMarks.tsx";
import { Icon } from "../../widgets/Icon.tsx";

interface BranchProps {
  paths: string[];
  /** What all of `paths` start with: a folder and its slash. */
  prefix?: string;
}

const indent = (prefix: string) => ({ paddingLeft: 12 * prefix.split("/").length - 2 });

function File({ path, prefix }: { path: string; prefix: string }) {
  const active = useDocuments((state) => state.active === path);
  const dirty = useDocuments(({ tabs }) => tabs.some((tab) => tab.path === path && tab.dirty));
  return (
    <button
      type="button"
      className="row"
      style={indent(prefix)}
      title={path}
      aria-current={active}
      onClick={() => openFile(path)}
    >
      <FileIcon path={path} />
      <span className="clip spacer">{path.slice(prefix.length)}</span>
      {dirty && <DirtyMark />}
    </button>
  );
}

function Folder({ name, paths, prefix = "" }: BranchProps & { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="row"
        style={indent(prefix)}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "chevron-down" : "chevron-right"} tone="muted" />
        <span className="clip">{name}</span>
      </button>
      {open && <FileTree paths={paths} prefix={`${prefix}${name}/`} />}
    </>
  );
}

export function FileTree({ paths, prefix = "" }: BranchProps) {
  const folders = new Map<string, string[]>();
  const files: string[] = [];
  for (const path of paths) {
    const slash = path.indexOf("/", prefix.length);
    const name = path.slice(prefix.length, slash);
    if (slash < 0) files.push(path);
    else if (folders.has(name)) folders.get(name)?.push(path);
    else folders.set(name, [path]);
  }
  return (
    <ul>
      {Array.from(folders, ([name, inside]) => (
        <li key={name}>
          <Folder name={name} paths={inside} prefix={prefix} />
        </li>
      ))}
      {files.map((path) => (
        <li key={path}>
          <File path={path} prefix={prefix} />
        </li>
      ))}
    </ul>
  );
}
