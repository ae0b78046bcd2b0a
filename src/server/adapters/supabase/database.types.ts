// Generated from supabase/migrations by src/local/supabase/generate-types.ts.

export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];

export type Database = {
  public: {
    Tables: {
      access_tokens: {
        Row: {
          expires_at: string;
          session_id: string;
          token_hash: string;
        };
        Insert: {
          expires_at: string;
          session_id: string;
          token_hash: string;
        };
        Update: {
          expires_at?: string;
          session_id?: string;
          token_hash?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'access_tokens_session_id_fkey';
            columns: ['session_id'];
            isOneToOne: false;
            referencedRelation: 'sessions';
            referencedColumns: ['id'];
          },
        ];
      };
      alerts: {
        Row: {
          detail: string;
          id: string;
          kind: string;
          last_seen_at: string;
          order_id: string | null;
          times: number;
        };
        Insert: {
          detail: string;
          id?: string;
          kind: string;
          last_seen_at?: string;
          order_id?: string | null;
          times?: number;
        };
        Update: {
          detail?: string;
          id?: string;
          kind?: string;
          last_seen_at?: string;
          order_id?: string | null;
          times?: number;
        };
        Relationships: [
          {
            foreignKeyName: 'alerts_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'alerts_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
        ];
      };
      audit_log: {
        Row: {
          action: string;
          actor_id: string | null;
          actor_name: string;
          after: Json | null;
          before: Json | null;
          created_at: string;
          finished: boolean;
          id: string;
          subject_id: string | null;
          subject_kind: string;
        };
        Insert: {
          action: string;
          actor_id?: string | null;
          actor_name: string;
          after?: Json | null;
          before?: Json | null;
          created_at?: string;
          finished?: boolean;
          id?: string;
          subject_id?: string | null;
          subject_kind: string;
        };
        Update: {
          action?: string;
          actor_id?: string | null;
          actor_name?: string;
          after?: Json | null;
          before?: Json | null;
          created_at?: string;
          finished?: boolean;
          id?: string;
          subject_id?: string | null;
          subject_kind?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'audit_log_actor_id_fkey';
            columns: ['actor_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      authenticators: {
        Row: {
          enabled: boolean;
          last_step: number;
          recovery_hashes: string[];
          sealed_secret: string;
          user_id: string;
        };
        Insert: {
          enabled?: boolean;
          last_step?: number;
          recovery_hashes?: string[];
          sealed_secret: string;
          user_id: string;
        };
        Update: {
          enabled?: boolean;
          last_step?: number;
          recovery_hashes?: string[];
          sealed_secret?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'authenticators_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: true;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      categories: {
        Row: {
          description: string;
          id: string;
          name: string;
          slug: string;
        };
        Insert: {
          description?: string;
          id?: string;
          name: string;
          slug: string;
        };
        Update: {
          description?: string;
          id?: string;
          name?: string;
          slug?: string;
        };
        Relationships: [];
      };
      checkout_keys: {
        Row: {
          key: string;
          order_id: string;
          user_id: string;
        };
        Insert: {
          key: string;
          order_id: string;
          user_id: string;
        };
        Update: {
          key?: string;
          order_id?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'checkout_keys_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'checkout_keys_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'checkout_keys_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      contact_messages: {
        Row: {
          answered_at: string | null;
          created_at: string;
          email: string;
          id: string;
          message: string;
          name: string;
          subject: string;
        };
        Insert: {
          answered_at?: string | null;
          created_at?: string;
          email: string;
          id?: string;
          message: string;
          name: string;
          subject: string;
        };
        Update: {
          answered_at?: string | null;
          created_at?: string;
          email?: string;
          id?: string;
          message?: string;
          name?: string;
          subject?: string;
        };
        Relationships: [];
      };
      disputes: {
        Row: {
          amount: number;
          charged_back: number;
          created_at: string;
          due_at: string | null;
          evidence_staged_at: string | null;
          id: string;
          order_id: string;
          provider: string;
          provider_ref: string;
          reason: string;
          status: string;
        };
        Insert: {
          amount: number;
          charged_back: number;
          created_at?: string;
          due_at?: string | null;
          evidence_staged_at?: string | null;
          id?: string;
          order_id: string;
          provider: string;
          provider_ref: string;
          reason: string;
          status: string;
        };
        Update: {
          amount?: number;
          charged_back?: number;
          created_at?: string;
          due_at?: string | null;
          evidence_staged_at?: string | null;
          id?: string;
          order_id?: string;
          provider?: string;
          provider_ref?: string;
          reason?: string;
          status?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'disputes_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'disputes_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
        ];
      };
      downloads: {
        Row: {
          created_at: string;
          id: string;
          ip_address: string | null;
          licence_id: string;
          release_id: string;
        };
        Insert: {
          created_at?: string;
          id?: string;
          ip_address?: string | null;
          licence_id: string;
          release_id: string;
        };
        Update: {
          created_at?: string;
          id?: string;
          ip_address?: string | null;
          licence_id?: string;
          release_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'downloads_licence_id_fkey';
            columns: ['licence_id'];
            isOneToOne: false;
            referencedRelation: 'licences';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'downloads_release_id_fkey';
            columns: ['release_id'];
            isOneToOne: false;
            referencedRelation: 'releases';
            referencedColumns: ['id'];
          },
        ];
      };
      invoice_counters: {
        Row: {
          kind: string;
          last_number: number;
          prefix: string;
        };
        Insert: {
          kind: string;
          last_number?: number;
          prefix: string;
        };
        Update: {
          kind?: string;
          last_number?: number;
          prefix?: string;
        };
        Relationships: [];
      };
      invoices: {
        Row: {
          document: NonNullable<Json>;
          id: string;
          issued_at: string;
          kind: string;
          net: number;
          number: string;
          order_id: string;
          refund_id: string | null;
          tax: number;
        };
        Insert: {
          document: NonNullable<Json>;
          id?: string;
          issued_at?: string;
          kind: string;
          net: number;
          number: string;
          order_id: string;
          refund_id?: string | null;
          tax: number;
        };
        Update: {
          document?: NonNullable<Json>;
          id?: string;
          issued_at?: string;
          kind?: string;
          net?: number;
          number?: string;
          order_id?: string;
          refund_id?: string | null;
          tax?: number;
        };
        Relationships: [
          {
            foreignKeyName: 'invoices_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'invoices_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'invoices_refund_id_fkey';
            columns: ['refund_id'];
            isOneToOne: false;
            referencedRelation: 'refunds';
            referencedColumns: ['id'];
          },
        ];
      };
      licences: {
        Row: {
          created_at: string;
          id: string;
          order_item_id: string | null;
          script_id: string;
          status: string;
          user_id: string;
          withheld: boolean;
        };
        Insert: {
          created_at?: string;
          id?: string;
          order_item_id?: string | null;
          script_id: string;
          status?: string;
          user_id: string;
          withheld?: boolean;
        };
        Update: {
          created_at?: string;
          id?: string;
          order_item_id?: string | null;
          script_id?: string;
          status?: string;
          user_id?: string;
          withheld?: boolean;
        };
        Relationships: [
          {
            foreignKeyName: 'licences_order_item_id_fkey';
            columns: ['order_item_id'];
            isOneToOne: true;
            referencedRelation: 'order_items';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'licences_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'licences_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      link_tokens: {
        Row: {
          email: string;
          expires_at: string;
          purpose: string;
          token_hash: string;
          used_at: string | null;
          user_id: string;
        };
        Insert: {
          email: string;
          expires_at: string;
          purpose: string;
          token_hash: string;
          used_at?: string | null;
          user_id: string;
        };
        Update: {
          email?: string;
          expires_at?: string;
          purpose?: string;
          token_hash?: string;
          used_at?: string | null;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'link_tokens_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      order_events: {
        Row: {
          created_at: string;
          detail: NonNullable<Json>;
          event: string;
          id: string;
          order_id: string;
        };
        Insert: {
          created_at?: string;
          detail?: NonNullable<Json>;
          event: string;
          id?: string;
          order_id: string;
        };
        Update: {
          created_at?: string;
          detail?: NonNullable<Json>;
          event?: string;
          id?: string;
          order_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'order_events_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'order_events_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
        ];
      };
      order_items: {
        Row: {
          id: string;
          name: string;
          net: number;
          order_id: string;
          position: number;
          price: number;
          script_id: string;
          tax: number;
          version: string;
        };
        Insert: {
          id?: string;
          name: string;
          net: number;
          order_id: string;
          position: number;
          price: number;
          script_id: string;
          tax: number;
          version: string;
        };
        Update: {
          id?: string;
          name?: string;
          net?: number;
          order_id?: string;
          position?: number;
          price?: number;
          script_id?: string;
          tax?: number;
          version?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'order_items_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'order_items_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'order_items_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      order_transitions: {
        Row: {
          event: string;
          from_status: string;
          to_status: string;
        };
        Insert: {
          event: string;
          from_status: string;
          to_status: string;
        };
        Update: {
          event?: string;
          from_status?: string;
          to_status?: string;
        };
        Relationships: [];
      };
      orders: {
        Row: {
          billing_address: string | null;
          billing_country: string | null;
          billing_email: string | null;
          billing_name: string | null;
          charged_back: number;
          consent_text: string | null;
          consented_at: string | null;
          created_at: string;
          currency: string;
          id: string;
          ip_address: string | null;
          ip_country: string | null;
          notes: string;
          paid_at: string | null;
          payment_country: string | null;
          payment_method: string;
          refunded: number;
          reverse_charge: boolean;
          status: string;
          subtotal: number;
          tax: number;
          tax_included: boolean;
          tax_rate: number;
          total: number;
          updated_at: string;
          user_id: string | null;
          vat_check: Json | null;
          vat_number: string | null;
          is_returned: boolean | null;
          order_summary_json: Json | null;
          refundable_amount: number | null;
        };
        Insert: {
          billing_address?: string | null;
          billing_country?: string | null;
          billing_email?: string | null;
          billing_name?: string | null;
          charged_back?: number;
          consent_text?: string | null;
          consented_at?: string | null;
          created_at?: string;
          currency: string;
          id?: string;
          ip_address?: string | null;
          ip_country?: string | null;
          notes?: string;
          paid_at?: string | null;
          payment_country?: string | null;
          payment_method: string;
          refunded?: number;
          reverse_charge: boolean;
          status?: string;
          subtotal: number;
          tax: number;
          tax_included: boolean;
          tax_rate: number;
          total: number;
          updated_at?: string;
          user_id?: string | null;
          vat_check?: Json | null;
          vat_number?: string | null;
        };
        Update: {
          billing_address?: string | null;
          billing_country?: string | null;
          billing_email?: string | null;
          billing_name?: string | null;
          charged_back?: number;
          consent_text?: string | null;
          consented_at?: string | null;
          created_at?: string;
          currency?: string;
          id?: string;
          ip_address?: string | null;
          ip_country?: string | null;
          notes?: string;
          paid_at?: string | null;
          payment_country?: string | null;
          payment_method?: string;
          refunded?: number;
          reverse_charge?: boolean;
          status?: string;
          subtotal?: number;
          tax?: number;
          tax_included?: boolean;
          tax_rate?: number;
          total?: number;
          updated_at?: string;
          user_id?: string | null;
          vat_check?: Json | null;
          vat_number?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'orders_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      outbox: {
        Row: {
          attempts: number;
          created_at: string;
          delivered_at: string | null;
          due_at: string | null;
          id: string;
          kind: string;
          last_error: string | null;
          payload: NonNullable<Json>;
          user_id: string | null;
        };
        Insert: {
          attempts?: number;
          created_at?: string;
          delivered_at?: string | null;
          due_at?: string | null;
          id?: string;
          kind: string;
          last_error?: string | null;
          payload: NonNullable<Json>;
          user_id?: string | null;
        };
        Update: {
          attempts?: number;
          created_at?: string;
          delivered_at?: string | null;
          due_at?: string | null;
          id?: string;
          kind?: string;
          last_error?: string | null;
          payload?: NonNullable<Json>;
          user_id?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'outbox_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      outbox_pauses: {
        Row: {
          ends_at: string;
          kind: string;
        };
        Insert: {
          ends_at: string;
          kind: string;
        };
        Update: {
          ends_at?: string;
          kind?: string;
        };
        Relationships: [];
      };
      payments: {
        Row: {
          charge_ref: string | null;
          check_at: string | null;
          created_at: string;
          entry: string | null;
          expires_at: string;
          flow: string;
          id: string;
          observed_at: string | null;
          order_id: string;
          provider: string;
          provider_ref: string | null;
          status: string;
        };
        Insert: {
          charge_ref?: string | null;
          check_at?: string | null;
          created_at?: string;
          entry?: string | null;
          expires_at: string;
          flow: string;
          id?: string;
          observed_at?: string | null;
          order_id: string;
          provider: string;
          provider_ref?: string | null;
          status?: string;
        };
        Update: {
          charge_ref?: string | null;
          check_at?: string | null;
          created_at?: string;
          entry?: string | null;
          expires_at?: string;
          flow?: string;
          id?: string;
          observed_at?: string | null;
          order_id?: string;
          provider?: string;
          provider_ref?: string | null;
          status?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'payments_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'payments_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
        ];
      };
      profiles: {
        Row: {
          created_at: string;
          email: string;
          email_verified_at: string | null;
          first_name: string;
          id: string;
          invited_at: string | null;
          last_login_at: string | null;
          last_name: string;
          notes: string;
          profile_image: string | null;
          registration_hash: string | null;
          role: string;
          status: string;
          updated_at: string;
          username: string;
          require_admission: undefined | null;
          user_json: Json | null;
          user_summary_json: Json | null;
        };
        Insert: {
          created_at?: string;
          email: string;
          email_verified_at?: string | null;
          first_name?: string;
          id: string;
          invited_at?: string | null;
          last_login_at?: string | null;
          last_name?: string;
          notes?: string;
          profile_image?: string | null;
          registration_hash?: string | null;
          role?: string;
          status?: string;
          updated_at?: string;
          username: string;
        };
        Update: {
          created_at?: string;
          email?: string;
          email_verified_at?: string | null;
          first_name?: string;
          id?: string;
          invited_at?: string | null;
          last_login_at?: string | null;
          last_name?: string;
          notes?: string;
          profile_image?: string | null;
          registration_hash?: string | null;
          role?: string;
          status?: string;
          updated_at?: string;
          username?: string;
        };
        Relationships: [];
      };
      rate_limits: {
        Row: {
          hits: number;
          key: string;
          resets_at: string;
        };
        Insert: {
          hits: number;
          key: string;
          resets_at: string;
        };
        Update: {
          hits?: number;
          key?: string;
          resets_at?: string;
        };
        Relationships: [];
      };
      refund_requests: {
        Row: {
          created_at: string;
          id: string;
          item_ids: string[];
          message: string;
          order_id: string;
          reason: string;
          refund_id: string | null;
          response: string;
          status: string;
        };
        Insert: {
          created_at?: string;
          id?: string;
          item_ids: string[];
          message: string;
          order_id: string;
          reason: string;
          refund_id?: string | null;
          response?: string;
          status?: string;
        };
        Update: {
          created_at?: string;
          id?: string;
          item_ids?: string[];
          message?: string;
          order_id?: string;
          reason?: string;
          refund_id?: string | null;
          response?: string;
          status?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'refund_requests_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'refund_requests_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'refund_requests_refund_id_fkey';
            columns: ['refund_id'];
            isOneToOne: false;
            referencedRelation: 'refunds';
            referencedColumns: ['id'];
          },
        ];
      };
      refunds: {
        Row: {
          amount: number;
          created_at: string;
          failure: string | null;
          id: string;
          item_ids: string[];
          order_id: string;
          origin: string;
          payment_id: string;
          provider_ref: string | null;
          status: string;
        };
        Insert: {
          amount: number;
          created_at?: string;
          failure?: string | null;
          id?: string;
          item_ids: string[];
          order_id: string;
          origin: string;
          payment_id: string;
          provider_ref?: string | null;
          status: string;
        };
        Update: {
          amount?: number;
          created_at?: string;
          failure?: string | null;
          id?: string;
          item_ids?: string[];
          order_id?: string;
          origin?: string;
          payment_id?: string;
          provider_ref?: string | null;
          status?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'refunds_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'orders';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'refunds_order_id_fkey';
            columns: ['order_id'];
            isOneToOne: false;
            referencedRelation: 'sales';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'refunds_payment_id_fkey';
            columns: ['payment_id'];
            isOneToOne: false;
            referencedRelation: 'payments';
            referencedColumns: ['id'];
          },
        ];
      };
      releases: {
        Row: {
          created_at: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id: string;
          script_id: string;
          version: string;
        };
        Insert: {
          created_at?: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id?: string;
          script_id: string;
          version: string;
        };
        Update: {
          created_at?: string;
          file_key?: string;
          file_name?: string;
          file_size?: number;
          id?: string;
          script_id?: string;
          version?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'releases_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      script_categories: {
        Row: {
          category_id: string;
          position: number;
          script_id: string;
        };
        Insert: {
          category_id: string;
          position: number;
          script_id: string;
        };
        Update: {
          category_id?: string;
          position?: number;
          script_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'script_categories_category_id_fkey';
            columns: ['category_id'];
            isOneToOne: false;
            referencedRelation: 'categories';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'script_categories_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      script_revisions: {
        Row: {
          revision: number;
          script_id: string;
        };
        Insert: {
          revision: number;
          script_id: string;
        };
        Update: {
          revision?: number;
          script_id?: string;
        };
        Relationships: [];
      };
      script_views: {
        Row: {
          day: string;
          script_id: string;
          views: number;
        };
        Insert: {
          day: string;
          script_id: string;
          views: number;
        };
        Update: {
          day?: string;
          script_id?: string;
          views?: number;
        };
        Relationships: [
          {
            foreignKeyName: 'script_views_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      scripts: {
        Row: {
          compatibility: string[];
          created_at: string;
          created_by: string | null;
          description: string;
          download_count: number;
          faq: NonNullable<Json>;
          features: string[];
          full_description: string;
          id: string;
          installation_guide: string;
          is_featured: boolean;
          is_listed: boolean;
          name: string;
          price: number;
          requirements: string[];
          sale_ends_at: string | null;
          sale_price: number | null;
          sale_starts_at: string | null;
          screenshot_keys: string[];
          short_description: string;
          status: string;
          thumbnail_key: string | null;
          updated_at: string;
          version: string;
          video_url: string | null;
          script_json: Json | null;
          script_summary_json: Json | null;
        };
        Insert: {
          compatibility: string[];
          created_at?: string;
          created_by?: string | null;
          description: string;
          download_count?: number;
          faq: NonNullable<Json>;
          features: string[];
          full_description: string;
          id: string;
          installation_guide: string;
          is_featured: boolean;
          is_listed?: never;
          name: string;
          price: number;
          requirements: string[];
          sale_ends_at?: string | null;
          sale_price?: number | null;
          sale_starts_at?: string | null;
          screenshot_keys: string[];
          short_description: string;
          status: string;
          thumbnail_key?: string | null;
          updated_at?: string;
          version: string;
          video_url?: string | null;
        };
        Update: {
          compatibility?: string[];
          created_at?: string;
          created_by?: string | null;
          description?: string;
          download_count?: number;
          faq?: NonNullable<Json>;
          features?: string[];
          full_description?: string;
          id?: string;
          installation_guide?: string;
          is_featured?: boolean;
          is_listed?: never;
          name?: string;
          price?: number;
          requirements?: string[];
          sale_ends_at?: string | null;
          sale_price?: number | null;
          sale_starts_at?: string | null;
          screenshot_keys?: string[];
          short_description?: string;
          status?: string;
          thumbnail_key?: string | null;
          updated_at?: string;
          version?: string;
          video_url?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'scripts_created_by_fkey';
            columns: ['created_by'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      sessions: {
        Row: {
          created_at: string;
          id: string;
          renewed_at: string;
          user_id: string;
        };
        Insert: {
          created_at?: string;
          id: string;
          renewed_at?: string;
          user_id: string;
        };
        Update: {
          created_at?: string;
          id?: string;
          renewed_at?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'sessions_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      settings: {
        Row: {
          contact_email: string | null;
          currency: string;
          description: string;
          favicon_url: string | null;
          licensing_enabled: boolean;
          licensing_url: string;
          logo_url: string | null;
          mail_from: string;
          mail_from_name: string;
          paypal_client_id: string;
          paypal_enabled: boolean;
          paypal_mode: string;
          paypal_webhook_id: string;
          rebuild_cap: number;
          require_admin_two_factor: boolean;
          require_verification: boolean;
          secrets: NonNullable<Json>;
          singleton: boolean;
          smtp_host: string;
          smtp_port: number;
          smtp_user: string;
          social_links: NonNullable<Json>;
          store_name: string;
          stripe_enabled: boolean;
          stripe_publishable_key: string;
          tax: NonNullable<Json>;
          uploaded_pictures: string[];
          shown_settings: Json | null;
        };
        Insert: {
          contact_email?: string | null;
          currency?: string;
          description?: string;
          favicon_url?: string | null;
          licensing_enabled?: boolean;
          licensing_url?: string;
          logo_url?: string | null;
          mail_from?: string;
          mail_from_name?: string;
          paypal_client_id?: string;
          paypal_enabled?: boolean;
          paypal_mode?: string;
          paypal_webhook_id?: string;
          rebuild_cap?: number;
          require_admin_two_factor?: boolean;
          require_verification?: boolean;
          secrets?: NonNullable<Json>;
          singleton?: boolean;
          smtp_host?: string;
          smtp_port?: number;
          smtp_user?: string;
          social_links?: NonNullable<Json>;
          store_name?: string;
          stripe_enabled?: boolean;
          stripe_publishable_key?: string;
          tax?: NonNullable<Json>;
          uploaded_pictures?: string[];
        };
        Update: {
          contact_email?: string | null;
          currency?: string;
          description?: string;
          favicon_url?: string | null;
          licensing_enabled?: boolean;
          licensing_url?: string;
          logo_url?: string | null;
          mail_from?: string;
          mail_from_name?: string;
          paypal_client_id?: string;
          paypal_enabled?: boolean;
          paypal_mode?: string;
          paypal_webhook_id?: string;
          rebuild_cap?: number;
          require_admin_two_factor?: boolean;
          require_verification?: boolean;
          secrets?: NonNullable<Json>;
          singleton?: boolean;
          smtp_host?: string;
          smtp_port?: number;
          smtp_user?: string;
          social_links?: NonNullable<Json>;
          store_name?: string;
          stripe_enabled?: boolean;
          stripe_publishable_key?: string;
          tax?: NonNullable<Json>;
          uploaded_pictures?: string[];
        };
        Relationships: [];
      };
      site_builds: {
        Row: {
          id: string;
          requested_at: string;
          revision: number;
        };
        Insert: {
          id?: string;
          requested_at?: string;
          revision: number;
        };
        Update: {
          id?: string;
          requested_at?: string;
          revision?: number;
        };
        Relationships: [];
      };
      site_state: {
        Row: {
          changed_at: string;
          requested_revision: number;
          revision: number;
          singleton: boolean;
        };
        Insert: {
          changed_at?: string;
          requested_revision?: number;
          revision?: number;
          singleton?: boolean;
        };
        Update: {
          changed_at?: string;
          requested_revision?: number;
          revision?: number;
          singleton?: boolean;
        };
        Relationships: [];
      };
      uploads: {
        Row: {
          created_at: string;
          file_name: string;
          file_size: number | null;
          id: string;
          kind: string;
          stored_key: string | null;
        };
        Insert: {
          created_at?: string;
          file_name: string;
          file_size?: number | null;
          id?: string;
          kind: string;
          stored_key?: string | null;
        };
        Update: {
          created_at?: string;
          file_name?: string;
          file_size?: number | null;
          id?: string;
          kind?: string;
          stored_key?: string | null;
        };
        Relationships: [];
      };
      vat_checks: {
        Row: {
          answer: NonNullable<Json>;
          checked_at: string;
          vat_number: string;
        };
        Insert: {
          answer: NonNullable<Json>;
          checked_at?: string;
          vat_number: string;
        };
        Update: {
          answer?: NonNullable<Json>;
          checked_at?: string;
          vat_number?: string;
        };
        Relationships: [];
      };
      web_vitals: {
        Row: {
          bucket: number;
          day: string;
          metric: string;
          page: string;
          samples: number;
        };
        Insert: {
          bucket: number;
          day: string;
          metric: string;
          page: string;
          samples: number;
        };
        Update: {
          bucket?: number;
          day?: string;
          metric?: string;
          page?: string;
          samples?: number;
        };
        Relationships: [];
      };
      webhook_events: {
        Row: {
          event_id: string;
          failure: string | null;
          id: string;
          payment_id: string;
          provider: string;
          received_at: string;
          type: string;
        };
        Insert: {
          event_id: string;
          failure?: string | null;
          id?: string;
          payment_id: string;
          provider: string;
          received_at?: string;
          type: string;
        };
        Update: {
          event_id?: string;
          failure?: string | null;
          id?: string;
          payment_id?: string;
          provider?: string;
          received_at?: string;
          type?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'webhook_events_payment_id_fkey';
            columns: ['payment_id'];
            isOneToOne: false;
            referencedRelation: 'payments';
            referencedColumns: ['id'];
          },
        ];
      };
    };
    Views: {
      sales: {
        Row: {
          charged_back: number | null;
          country: string | null;
          currency: string | null;
          day: string | null;
          id: string | null;
          kept: boolean | null;
          net: number | null;
          paid_at: string | null;
          refunded: number | null;
          total: number | null;
          user_id: string | null;
        };
        Insert: {
          charged_back?: number | null;
          country?: never;
          currency?: string | null;
          day?: never;
          id?: string | null;
          kept?: never;
          net?: never;
          paid_at?: string | null;
          refunded?: number | null;
          total?: number | null;
          user_id?: string | null;
        };
        Update: {
          charged_back?: number | null;
          country?: never;
          currency?: string | null;
          day?: never;
          id?: string | null;
          kept?: never;
          net?: never;
          paid_at?: string | null;
          refunded?: number | null;
          total?: number | null;
          user_id?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'orders_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
    };
    Functions: {
      abandon_order: { Args: { p_order_id: string }; Returns: undefined };
      accept_upload: {
        Args: { p_file_size: number; p_id: string; p_stored_key: string };
        Returns: undefined;
      };
      act_on_payment: {
        Args: { p_payment: Database['public']['Tables']['payments']['Row']; p_report: Json };
        Returns: undefined;
      };
      admin_order_json: { Args: { p_order_id: string }; Returns: Json };
      admin_user_json: { Args: { p_user_id: string }; Returns: Json };
      admins_without_two_factor: { Args: Record<PropertyKey, never>; Returns: string[] };
      advance_order: { Args: { p_event: string; p_order_id: string }; Returns: boolean };
      approve_refund_request: {
        Args: { p_actor: string; p_id: string; p_item_ids?: string[] };
        Returns: Json;
      };
      attach_to_script: {
        Args: { p_links: Json; p_script: Database['public']['Tables']['scripts']['Row'] };
        Returns: undefined;
      };
      audit_snapshot: { Args: { p_id: string; p_kind: string }; Returns: Json };
      authenticate: { Args: { p_token_hash: string }; Returns: Json };
      begin_audit: {
        Args: { p_action: string; p_actor_id: string; p_id?: string; p_kind: string };
        Returns: string;
      };
      begin_authenticator: {
        Args: { p_sealed_secret: string; p_user_id: string };
        Returns: undefined;
      };
      begin_refund: {
        Args: {
          p_item_ids: string[];
          p_order: Database['public']['Tables']['orders']['Row'];
          p_origin: string;
        };
        Returns: string;
      };
      begin_upload: { Args: { p_file_name: string; p_kind: string }; Returns: string };
      buyer_json: { Args: { p_user_id: string }; Returns: Json };
      catalogue_changes: { Args: { p_since: number }; Returns: Json };
      category_json: {
        Args: {
          p_category: Database['public']['Tables']['categories']['Row'];
          p_with_unlisted: boolean;
        };
        Returns: Json;
      };
      change_address: { Args: { p_email: string; p_user_id: string }; Returns: undefined };
      change_currency: { Args: { p_currency: string; p_prices: Json }; Returns: Json };
      change_user: { Args: { p_changes: Json; p_user_id: string }; Returns: undefined };
      claim_outbox: { Args: { p_limit: number }; Returns: Json };
      claim_payments: { Args: { p_limit: number }; Returns: Json };
      complete_order: { Args: { p_order_id: string }; Returns: undefined };
      conversion_figures: { Args: { p_from: string }; Returns: Json };
      create_invited_profile: {
        Args: { p_email: string; p_id: string; p_link: Json; p_role: string; p_username: string };
        Returns: undefined;
      };
      create_profile: {
        Args: {
          p_email: string;
          p_id: string;
          p_link: Json;
          p_registration_hash: string;
          p_username: string;
        };
        Returns: undefined;
      };
      create_script: {
        Args: { p_created_by: string; p_fields: Json; p_links: Json; p_slug: string };
        Returns: Json;
      };
      current_release: {
        Args: { p_script_id: string };
        Returns: {
          created_at: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id: string;
          script_id: string;
          version: string;
        };
        SetofOptions: {
          from: '*';
          to: 'releases';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      cursor_id: { Args: { p_cursor: string }; Returns: string };
      cursor_moment: { Args: { p_cursor: string }; Returns: string };
      customer_figures: { Args: { p_from: string }; Returns: Json };
      database_facts: { Args: Record<PropertyKey, never>; Returns: Json };
      decline_refund_request: {
        Args: { p_actor: string; p_id: string; p_response: string };
        Returns: string;
      };
      delete_category: { Args: { p_id: string }; Returns: undefined };
      delete_message: { Args: { p_id: string }; Returns: undefined };
      delete_script: { Args: { p_id: string }; Returns: boolean };
      deployment_facts: { Args: Record<PropertyKey, never>; Returns: Json };
      discard_files: {
        Args: { p_bucket: string; p_delay?: string; p_keys: string[] };
        Returns: undefined;
      };
      discard_pictures: {
        Args: {
          p_after: Database['public']['Tables']['scripts']['Row'];
          p_before: Database['public']['Tables']['scripts']['Row'];
        };
        Returns: undefined;
      };
      dismiss_alert: { Args: { p_id: string }; Returns: undefined };
      dispute_evidence: { Args: { p_id: string }; Returns: Json };
      drop_unopened_payment: { Args: { p_payment_id: string }; Returns: undefined };
      enable_authenticator: {
        Args: {
          p_recovery_hashes: string[];
          p_sealed_secret: string;
          p_token_hash: string;
          p_user_id: string;
        };
        Returns: undefined;
      };
      end_session: { Args: { p_session_id?: string; p_token_hash?: string }; Returns: undefined };
      enqueue: {
        Args: { p_delay?: string; p_kind: string; p_payload: Json; p_user_id?: string };
        Returns: undefined;
      };
      export_cursor: { Args: { p_created_at: string; p_id: string }; Returns: string };
      export_customers: { Args: { p_after: string; p_limit: number }; Returns: Json };
      export_orders: { Args: { p_after: string; p_filters: Json; p_limit: number }; Returns: Json };
      export_personal_data: { Args: { p_user_id: string }; Returns: Json };
      fail_refund: { Args: { p_failure: string; p_id: string }; Returns: undefined };
      fields_unlike: { Args: { p_others: Json; p_these: Json }; Returns: Json };
      find_payment: { Args: { p_provider: string; p_ref: string }; Returns: Json };
      finish_audit: {
        Args: { p_created_id?: string; p_id: string; p_succeeded: boolean };
        Returns: undefined;
      };
      finish_outbox: { Args: { p_results: Json }; Returns: undefined };
      free_script_id: { Args: { p_slug: string }; Returns: string };
      grant_licence: { Args: { p_script_id: string; p_user_id: string }; Returns: undefined };
      has_two_factor: { Args: { p_user_id: string }; Returns: boolean };
      is_returned: {
        Args: { p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: boolean;
      };
      issue_credit_note: {
        Args: {
          p_order: Database['public']['Tables']['orders']['Row'];
          p_refund: Database['public']['Tables']['refunds']['Row'];
        };
        Returns: undefined;
      };
      issue_invoice: {
        Args: {
          p_kind: string;
          p_lines: Json;
          p_order: Database['public']['Tables']['orders']['Row'];
          p_refund_id?: string;
        };
        Returns: undefined;
      };
      items_meant_by: { Args: { p_amount: number; p_order_id: string }; Returns: string[] };
      keep_vat_check: { Args: { p_answer: Json; p_vat_number: string }; Returns: undefined };
      list_categories: { Args: { p_with_unlisted: boolean }; Returns: Json };
      list_outbox: {
        Args: { p_failed_only: boolean; p_limit: number; p_offset: number };
        Returns: Json;
      };
      list_owned_scripts: { Args: { p_user_id: string }; Returns: Json };
      list_payment_records: { Args: { p_limit: number; p_offset: number }; Returns: Json };
      list_purchases: { Args: { p_user_id: string }; Returns: Json };
      list_scripts: { Args: { p_with_unlisted: boolean }; Returns: Json };
      list_webhooks: {
        Args: { p_failed_only: boolean; p_limit: number; p_offset: number };
        Returns: Json;
      };
      lock_buyer: { Args: { p_user_id: string }; Returns: undefined };
      lock_open_request: {
        Args: { p_id: string };
        Returns: {
          created_at: string;
          id: string;
          item_ids: string[];
          message: string;
          order_id: string;
          reason: string;
          refund_id: string | null;
          response: string;
          status: string;
        };
        SetofOptions: {
          from: '*';
          to: 'refund_requests';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      lock_order: {
        Args: { p_order_id: string };
        Returns: {
          billing_address: string | null;
          billing_country: string | null;
          billing_email: string | null;
          billing_name: string | null;
          charged_back: number;
          consent_text: string | null;
          consented_at: string | null;
          created_at: string;
          currency: string;
          id: string;
          ip_address: string | null;
          ip_country: string | null;
          notes: string;
          paid_at: string | null;
          payment_country: string | null;
          payment_method: string;
          refunded: number;
          reverse_charge: boolean;
          status: string;
          subtotal: number;
          tax: number;
          tax_included: boolean;
          tax_rate: number;
          total: number;
          updated_at: string;
          user_id: string | null;
          vat_check: Json | null;
          vat_number: string | null;
        };
        SetofOptions: {
          from: '*';
          to: 'orders';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      mark_message: { Args: { p_answered: boolean; p_id: string }; Returns: Json };
      matching_orders: {
        Args: { p_filters: Json };
        Returns: {
          billing_address: string | null;
          billing_country: string | null;
          billing_email: string | null;
          billing_name: string | null;
          charged_back: number;
          consent_text: string | null;
          consented_at: string | null;
          created_at: string;
          currency: string;
          id: string;
          ip_address: string | null;
          ip_country: string | null;
          notes: string;
          paid_at: string | null;
          payment_country: string | null;
          payment_method: string;
          refunded: number;
          reverse_charge: boolean;
          status: string;
          subtotal: number;
          tax: number;
          tax_included: boolean;
          tax_rate: number;
          total: number;
          updated_at: string;
          user_id: string | null;
          vat_check: Json | null;
          vat_number: string | null;
        }[];
        SetofOptions: {
          from: '*';
          to: 'orders';
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      move_refund: {
        Args: { p_refund: Database['public']['Tables']['refunds']['Row']; p_status: string };
        Returns: undefined;
      };
      next_check: {
        Args: { p_just_moved: boolean; p_payment: Database['public']['Tables']['payments']['Row'] };
        Returns: string;
      };
      next_payment_status: {
        Args: { p_payment: Database['public']['Tables']['payments']['Row']; p_report: Json };
        Returns: string;
      };
      note_evidence_staged: { Args: { p_id: string }; Returns: undefined };
      note_order_event: {
        Args: { p_detail?: Json; p_event: string; p_order_id: string };
        Returns: undefined;
      };
      note_password_change: { Args: { p_user_id: string }; Returns: undefined };
      note_payment_opened: {
        Args: { p_entry: string; p_payment_id: string; p_provider_ref: string };
        Returns: boolean;
      };
      note_site_change: { Args: { p_script_ids: string[] }; Returns: undefined };
      note_webhook_failure: {
        Args: { p_event: Json; p_failure: string; p_payment_id: string };
        Returns: undefined;
      };
      open_session: {
        Args: {
          p_second_factor?: boolean;
          p_session_id: string;
          p_tokens: Json;
          p_user_id: string;
        };
        Returns: Json;
      };
      order_json: { Args: { p_order_id: string }; Returns: Json };
      order_summary_json: {
        Args: { p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: Json;
      };
      orphaned_auth_user: { Args: { p_email: string }; Returns: string };
      page_audit_log: {
        Args: { p_limit: number; p_offset: number; p_search?: string };
        Returns: Json;
      };
      page_listed_scripts: { Args: { p_after: string; p_limit: number }; Returns: Json };
      page_messages: {
        Args: { p_answered?: boolean; p_limit: number; p_offset: number };
        Returns: Json;
      };
      page_orders: { Args: { p_filters: Json; p_limit: number; p_offset: number }; Returns: Json };
      page_users: { Args: { p_filters: Json; p_limit: number; p_offset: number }; Returns: Json };
      payment_attention: { Args: Record<PropertyKey, never>; Returns: Json };
      place_order: {
        Args: { p_items: Json; p_key?: string; p_order: Json; p_way: Json };
        Returns: Json;
      };
      prepare_erasure: { Args: { p_user_id: string }; Returns: Json };
      prove_address: { Args: { p_user_id: string }; Returns: undefined };
      prune_auth_sessions: { Args: Record<PropertyKey, never>; Returns: undefined };
      prune_old_records: { Args: Record<PropertyKey, never>; Returns: undefined };
      raise_alert: {
        Args: { p_detail: string; p_kind: string; p_order_id?: string };
        Returns: undefined;
      };
      read_authenticator: { Args: { p_user_id: string }; Returns: Json };
      read_invoice: { Args: { p_id: string; p_user_id?: string }; Returns: Json };
      read_link: { Args: { p_purpose: string; p_token_hash: string }; Returns: Json };
      read_offers: {
        Args: { p_key?: string; p_script_ids: string[]; p_user_id?: string };
        Returns: Json;
      };
      read_order_by_payment: { Args: { p_provider_ref: string; p_user_id: string }; Returns: Json };
      read_overview: { Args: Record<PropertyKey, never>; Returns: Json };
      read_purchase: { Args: { p_order_id: string; p_user_id: string }; Returns: Json };
      read_script: { Args: { p_id: string; p_with_unlisted: boolean }; Returns: Json };
      read_script_file: { Args: { p_script_id: string }; Returns: Json };
      read_settings: { Args: Record<PropertyKey, never>; Returns: Json };
      read_statistics: { Args: { p_currency?: string; p_from?: string }; Returns: Json };
      read_upload: { Args: { p_id: string }; Returns: Json };
      read_web_vitals: { Args: { p_days: number }; Returns: Json };
      read_webhook: { Args: { p_id: string }; Returns: Json };
      rebuild_now: { Args: Record<PropertyKey, never>; Returns: undefined };
      rebuilds_this_month: { Args: Record<PropertyKey, never>; Returns: number };
      recall_vat_check: { Args: { p_vat_number: string }; Returns: Json };
      receive_message: {
        Args: { p_email: string; p_message: string; p_name: string; p_subject: string };
        Returns: undefined;
      };
      record_beacon: { Args: { p_beacon: Json; p_limits: Json }; Returns: undefined };
      record_dispute: {
        Args: { p_payment: Database['public']['Tables']['payments']['Row']; p_seen: Json };
        Returns: undefined;
      };
      record_refund: {
        Args: { p_payment: Database['public']['Tables']['payments']['Row']; p_seen: Json };
        Returns: undefined;
      };
      refund_order: {
        Args: { p_actor: string; p_item_ids?: string[]; p_order_id: string };
        Returns: Json;
      };
      refundable_amount: {
        Args: { p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: number;
      };
      refuse: { Args: { p_code: string; p_message: string }; Returns: undefined };
      registration_state: { Args: { p_email: string; p_username: string }; Returns: Json };
      remove_authenticator: { Args: { p_user_id: string }; Returns: undefined };
      renew_session: {
        Args: { p_expires_at: string; p_session_id: string; p_token_hash: string };
        Returns: Json;
      };
      request_link: {
        Args: { p_email: string; p_link: Json; p_purpose: string };
        Returns: undefined;
      };
      request_rebuild: {
        Args: { p_monthly_cap: number; p_quiet_seconds: number };
        Returns: undefined;
      };
      request_refund: {
        Args: { p_item_ids?: string[]; p_message: string; p_order_id: string; p_reason: string };
        Returns: Json;
      };
      require_admission: {
        Args: { p_profile: Database['public']['Tables']['profiles']['Row'] };
        Returns: undefined;
      };
      require_another_admin: { Args: { p_user_id: string }; Returns: undefined };
      require_purchasable: {
        Args: { p_script_ids: string[]; p_user_id: string };
        Returns: undefined;
      };
      require_refundable: {
        Args: { p_item_ids: string[]; p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: string[];
      };
      require_two_factor: { Args: { p_required: boolean }; Returns: undefined };
      resend_receipt: { Args: { p_actor: string; p_order_id: string }; Returns: undefined };
      restore_link: { Args: { p_token_hash: string }; Returns: undefined };
      retry_outbox: { Args: { p_id: string }; Returns: undefined };
      return_rate_limits: { Args: { p_keys: string[] }; Returns: undefined };
      reverse_credit_note: {
        Args: { p_order: Database['public']['Tables']['orders']['Row']; p_refund_id: string };
        Returns: undefined;
      };
      review_licences: { Args: { p_order_id: string }; Returns: undefined };
      review_order: { Args: { p_order_id: string; p_was_returned: boolean }; Returns: undefined };
      revoke_earlier_access: { Args: { p_user_id: string }; Returns: undefined };
      revoke_licence: { Args: { p_licence_id: string; p_user_id: string }; Returns: undefined };
      run_housekeeping: {
        Args: { p_monthly_cap?: number; p_quiet_seconds: number };
        Returns: Json;
      };
      sales_since: {
        Args: { p_from: string };
        Returns: {
          charged_back: number | null;
          country: string | null;
          currency: string | null;
          day: string | null;
          id: string | null;
          kept: boolean | null;
          net: number | null;
          paid_at: string | null;
          refunded: number | null;
          total: number | null;
          user_id: string | null;
        }[];
        SetofOptions: {
          from: '*';
          to: 'sales';
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      sales_totals: { Args: { p_currency: string; p_from: string }; Returns: Json };
      sales_trend: { Args: { p_currency: string; p_from: string; p_step: string }; Returns: Json };
      save_category: {
        Args: { p_description: string; p_id?: string; p_name: string; p_slug: string };
        Returns: Json;
      };
      save_settings: {
        Args: { p_secrets: Json; p_uploads: string[]; p_values: Json };
        Returns: Json;
      };
      save_tax_settings: { Args: { p_tax: Json }; Returns: undefined };
      script_json: {
        Args: { p_script: Database['public']['Tables']['scripts']['Row'] };
        Returns: Json;
      };
      script_summary_json: {
        Args: { p_script: Database['public']['Tables']['scripts']['Row'] };
        Returns: Json;
      };
      seller_address: { Args: Record<PropertyKey, never>; Returns: string };
      send_account_notice: { Args: { p_email: string; p_notice: string }; Returns: undefined };
      send_invitation: { Args: { p_link: Json; p_user_id: string }; Returns: undefined };
      send_link: {
        Args: {
          p_email: string;
          p_link: Json;
          p_profile: Database['public']['Tables']['profiles']['Row'];
          p_purpose: string;
        };
        Returns: undefined;
      };
      send_receipt: { Args: { p_order_id: string }; Returns: undefined };
      set_order_notes: { Args: { p_notes: string; p_order_id: string }; Returns: undefined };
      set_order_status: {
        Args: { p_actor: string; p_order_id: string; p_status: string };
        Returns: undefined;
      };
      settle_payment: { Args: { p_event?: Json; p_report: Json }; Returns: Json };
      shown_settings: {
        Args: { s: Database['public']['Tables']['settings']['Row'] };
        Returns: Json;
      };
      site_revision: { Args: Record<PropertyKey, never>; Returns: number };
      site_status: { Args: Record<PropertyKey, never>; Returns: Json };
      sold_scripts: {
        Args: { p_from: string };
        Returns: {
          script_id: string;
        }[];
      };
      spend_code: {
        Args: { p_recovery_hash?: string; p_step?: number; p_user_id: string };
        Returns: boolean;
      };
      spend_link: { Args: { p_token_hash: string }; Returns: boolean };
      standing_refunds: {
        Args: { p_order_id: string };
        Returns: {
          amount: number;
          created_at: string;
          failure: string | null;
          id: string;
          item_ids: string[];
          order_id: string;
          origin: string;
          payment_id: string;
          provider_ref: string | null;
          status: string;
        }[];
        SetofOptions: {
          from: '*';
          to: 'refunds';
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      start_payment: { Args: { p_order_id: string; p_way: Json }; Returns: Json };
      step_down: { Args: { p_user_id: string }; Returns: undefined };
      sweep_uploads: { Args: Record<PropertyKey, never>; Returns: undefined };
      take_download: {
        Args: { p_ip_address: string; p_script_id: string; p_user_id: string };
        Returns: Json;
      };
      take_rate_limits: { Args: { p_limits: Json }; Returns: number };
      tax_report: { Args: { p_year?: number }; Returns: Json };
      tax_within: {
        Args: { p_amount: number; p_left: number; p_own_tax?: number; p_tax_left: number };
        Returns: number;
      };
      tell_chat: {
        Args: { p_event: string; p_facts: Json; p_order_id: string };
        Returns: undefined;
      };
      tell_licensing: {
        Args: { p_licence: Database['public']['Tables']['licences']['Row']; p_status: string };
        Returns: undefined;
      };
      tell_seller: {
        Args: {
          p_facts: Json;
          p_kind: string;
          p_order: Database['public']['Tables']['orders']['Row'];
        };
        Returns: undefined;
      };
      top_scripts: { Args: { p_from: string }; Returns: Json };
      two_factor_policy: { Args: Record<PropertyKey, never>; Returns: Json };
      unrefunded_items: {
        Args: { p_order_id: string };
        Returns: {
          id: string;
          name: string;
          net: number;
          order_id: string;
          position: number;
          price: number;
          script_id: string;
          tax: number;
          version: string;
        }[];
        SetofOptions: {
          from: '*';
          to: 'order_items';
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      update_profile: {
        Args: { p_changes: Json; p_link?: Json; p_user_id: string };
        Returns: Json;
      };
      update_script: {
        Args: { p_base_updated_at: string; p_fields: Json; p_id: string; p_links: Json };
        Returns: Json;
      };
      user_json: {
        Args: { p_profile: Database['public']['Tables']['profiles']['Row'] };
        Returns: Json;
      };
      user_summary_json: {
        Args: { p_profile: Database['public']['Tables']['profiles']['Row'] };
        Returns: Json;
      };
      utc_day: { Args: { p_moment?: string }; Returns: string };
    };
    Enums: {
      [_ in never]: never;
    };
    CompositeTypes: {
      [_ in never]: never;
    };
  };
};

type DatabaseWithoutInternals = Omit<Database, '__InternalSupabase'>;

type DefaultSchema = DatabaseWithoutInternals[Extract<keyof Database, 'public'>];

export type Tables<
  DefaultSchemaTableNameOrOptions extends
    | keyof (DefaultSchema['Tables'] & DefaultSchema['Views'])
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'] &
        DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Views'])
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'] &
      DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Views'])[TableName] extends {
      Row: infer R;
    }
    ? R
    : never
  : DefaultSchemaTableNameOrOptions extends keyof (DefaultSchema['Tables'] & DefaultSchema['Views'])
    ? (DefaultSchema['Tables'] & DefaultSchema['Views'])[DefaultSchemaTableNameOrOptions] extends {
        Row: infer R;
      }
      ? R
      : never
    : never;

export type TablesInsert<
  DefaultSchemaTableNameOrOptions extends
    keyof DefaultSchema['Tables'] | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables']
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'][TableName] extends {
      Insert: infer I;
    }
    ? I
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema['Tables']
    ? DefaultSchema['Tables'][DefaultSchemaTableNameOrOptions] extends {
        Insert: infer I;
      }
      ? I
      : never
    : never;

export type TablesUpdate<
  DefaultSchemaTableNameOrOptions extends
    keyof DefaultSchema['Tables'] | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables']
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'][TableName] extends {
      Update: infer U;
    }
    ? U
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema['Tables']
    ? DefaultSchema['Tables'][DefaultSchemaTableNameOrOptions] extends {
        Update: infer U;
      }
      ? U
      : never
    : never;

export type Enums<
  DefaultSchemaEnumNameOrOptions extends
    keyof DefaultSchema['Enums'] | { schema: keyof DatabaseWithoutInternals },
  EnumName extends (DefaultSchemaEnumNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions['schema']]['Enums']
    : never) = never,
> = DefaultSchemaEnumNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions['schema']]['Enums'][EnumName]
  : DefaultSchemaEnumNameOrOptions extends keyof DefaultSchema['Enums']
    ? DefaultSchema['Enums'][DefaultSchemaEnumNameOrOptions]
    : never;

export type CompositeTypes<
  PublicCompositeTypeNameOrOptions extends
    keyof DefaultSchema['CompositeTypes'] | { schema: keyof DatabaseWithoutInternals },
  CompositeTypeName extends (PublicCompositeTypeNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions['schema']]['CompositeTypes']
    : never) = never,
> = PublicCompositeTypeNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions['schema']]['CompositeTypes'][CompositeTypeName]
  : PublicCompositeTypeNameOrOptions extends keyof DefaultSchema['CompositeTypes']
    ? DefaultSchema['CompositeTypes'][PublicCompositeTypeNameOrOptions]
    : never;

export const Constants = {
  public: {
    Enums: {},
  },
} as const;
