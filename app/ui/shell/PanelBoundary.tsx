import { Component, type ReactNode } from "react";
import { messageOf } from "../state/notices.ts";
import { Button } from "../widgets/Button.tsx";
import { Placeholder } from "../widgets/Placeholder.tsx";

/** Keeps a fault in one panel from taking the window, and the editor, with it. */
export class PanelBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: messageOf(error) };
  }

  override render() {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <Placeholder icon="error" tone="bad" title="This panel has failed">
        {this.state.failure}
        <Button onClick={() => this.setState({ failure: undefined })}>Try again</Button>
      </Placeholder>
    );
  }
}
