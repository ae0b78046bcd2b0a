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
      adaptation_settings: {
        Row: {
          currency: string;
          is_enabled: boolean;
          price: number;
          singleton: boolean;
        };
        Insert: {
          currency?: string;
          is_enabled?: boolean;
          price?: number;
          singleton?: boolean;
        };
        Update: {
          currency?: string;
          is_enabled?: boolean;
          price?: number;
          singleton?: boolean;
        };
        Relationships: [];
      };
      adaptations: {
        Row: {
          decline_reason: string | null;
          file_key: string | null;
          file_name: string | null;
          file_size: number | null;
          framework: string;
          framework_key: string;
          id: string;
          message: string;
          notes: string;
        };
        Insert: {
          decline_reason?: string | null;
          file_key?: string | null;
          file_name?: string | null;
          file_size?: number | null;
          framework: string;
          framework_key: string;
          id: string;
          message?: string;
          notes: string;
        };
        Update: {
          decline_reason?: string | null;
          file_key?: string | null;
          file_name?: string | null;
          file_size?: number | null;
          framework?: string;
          framework_key?: string;
          id?: string;
          message?: string;
          notes?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'adaptations_id_fkey';
            columns: ['id'];
            isOneToOne: true;
            referencedRelation: 'order_items';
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
      api_token_scripts: {
        Row: {
          script_id: string;
          token_id: string;
        };
        Insert: {
          script_id: string;
          token_id: string;
        };
        Update: {
          script_id?: string;
          token_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'api_token_scripts_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'api_token_scripts_token_id_fkey';
            columns: ['token_id'];
            isOneToOne: false;
            referencedRelation: 'api_tokens';
            referencedColumns: ['id'];
          },
        ];
      };
      api_tokens: {
        Row: {
          all_scripts: boolean;
          created_at: string;
          expires_at: string | null;
          id: string;
          last_used_at: string | null;
          name: string;
          token_hash: string;
          user_id: string;
          api_token_json: Json | null;
        };
        Insert: {
          all_scripts: boolean;
          created_at?: string;
          expires_at?: string | null;
          id?: string;
          last_used_at?: string | null;
          name: string;
          token_hash: string;
          user_id: string;
        };
        Update: {
          all_scripts?: boolean;
          created_at?: string;
          expires_at?: string | null;
          id?: string;
          last_used_at?: string | null;
          name?: string;
          token_hash?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'api_tokens_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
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
      bulk_items: {
        Row: {
          attempts: number;
          job_id: string;
          key: string;
        };
        Insert: {
          attempts?: number;
          job_id: string;
          key: string;
        };
        Update: {
          attempts?: number;
          job_id?: string;
          key?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'bulk_items_job_id_fkey';
            columns: ['job_id'];
            isOneToOne: false;
            referencedRelation: 'bulk_jobs';
            referencedColumns: ['id'];
          },
        ];
      };
      bulk_jobs: {
        Row: {
          attempts: number;
          created_at: string;
          done: number;
          due_at: string | null;
          failed: number;
          id: string;
          kind: string;
          last_error: string | null;
          lease: string | null;
          skipped: number;
          subject: string;
          total: number;
          bulk_progress: Json | null;
        };
        Insert: {
          attempts?: number;
          created_at?: string;
          done?: number;
          due_at?: string | null;
          failed?: number;
          id?: string;
          kind: string;
          last_error?: string | null;
          lease?: string | null;
          skipped?: number;
          subject: string;
          total?: number;
        };
        Update: {
          attempts?: number;
          created_at?: string;
          done?: number;
          due_at?: string | null;
          failed?: number;
          id?: string;
          kind?: string;
          last_error?: string | null;
          lease?: string | null;
          skipped?: number;
          subject?: string;
          total?: number;
        };
        Relationships: [];
      };
      bundle_scripts: {
        Row: {
          bundle_id: string;
          position: number;
          script_id: string;
        };
        Insert: {
          bundle_id: string;
          position: number;
          script_id: string;
        };
        Update: {
          bundle_id?: string;
          position?: number;
          script_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'bundle_scripts_bundle_id_fkey';
            columns: ['bundle_id'];
            isOneToOne: false;
            referencedRelation: 'bundles';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'bundle_scripts_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      bundles: {
        Row: {
          created_at: string;
          currency: string;
          description: string;
          id: string;
          is_active: boolean;
          name: string;
          price: number;
          script_count: number;
          updated_at: string;
          bundle_json: Json | null;
          bundle_state: string | null;
        };
        Insert: {
          created_at?: string;
          currency: string;
          description: string;
          id?: string;
          is_active: boolean;
          name: string;
          price: number;
          script_count: number;
          updated_at?: string;
        };
        Update: {
          created_at?: string;
          currency?: string;
          description?: string;
          id?: string;
          is_active?: boolean;
          name?: string;
          price?: number;
          script_count?: number;
          updated_at?: string;
        };
        Relationships: [];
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
      coupon_scripts: {
        Row: {
          coupon_id: string;
          script_id: string;
        };
        Insert: {
          coupon_id: string;
          script_id: string;
        };
        Update: {
          coupon_id?: string;
          script_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'coupon_scripts_coupon_id_fkey';
            columns: ['coupon_id'];
            isOneToOne: false;
            referencedRelation: 'coupons';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'coupon_scripts_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      coupons: {
        Row: {
          amount: number | null;
          category_id: string | null;
          code: string;
          created_at: string;
          currency: string;
          edited_at: string | null;
          ends_at: string | null;
          id: string;
          is_active: boolean;
          max_uses: number | null;
          max_uses_per_buyer: number | null;
          minimum: number;
          percent: number | null;
          scope: string;
          starts_at: string | null;
          coupon_json: Json | null;
          coupon_terms_json: Json | null;
        };
        Insert: {
          amount?: number | null;
          category_id?: string | null;
          code: string;
          created_at?: string;
          currency: string;
          edited_at?: string | null;
          ends_at?: string | null;
          id?: string;
          is_active?: boolean;
          max_uses?: number | null;
          max_uses_per_buyer?: number | null;
          minimum: number;
          percent?: number | null;
          scope: string;
          starts_at?: string | null;
        };
        Update: {
          amount?: number | null;
          category_id?: string | null;
          code?: string;
          created_at?: string;
          currency?: string;
          edited_at?: string | null;
          ends_at?: string | null;
          id?: string;
          is_active?: boolean;
          max_uses?: number | null;
          max_uses_per_buyer?: number | null;
          minimum?: number;
          percent?: number | null;
          scope?: string;
          starts_at?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'coupons_category_id_fkey';
            columns: ['category_id'];
            isOneToOne: false;
            referencedRelation: 'categories';
            referencedColumns: ['id'];
          },
        ];
      };
      customer_totals: {
        Row: {
          completed_orders: number;
          country: string | null;
          kept_orders: number;
          last_paid_at: string | null;
          spent: NonNullable<Json>;
          user_id: string;
        };
        Insert: {
          completed_orders: number;
          country?: string | null;
          kept_orders: number;
          last_paid_at?: string | null;
          spent: NonNullable<Json>;
          user_id: string;
        };
        Update: {
          completed_orders?: number;
          country?: string | null;
          kept_orders?: number;
          last_paid_at?: string | null;
          spent?: NonNullable<Json>;
          user_id?: string;
        };
        Relationships: [];
      };
      daily_sales: {
        Row: {
          charged_back: number;
          charged_back_orders: number;
          currency: string;
          day: string;
          earning_orders: number;
          kept_orders: number;
          priced_orders: number;
          refunded: number;
          refunded_orders: number;
          revenue: number;
        };
        Insert: {
          charged_back: number;
          charged_back_orders: number;
          currency: string;
          day: string;
          earning_orders: number;
          kept_orders: number;
          priced_orders: number;
          refunded: number;
          refunded_orders: number;
          revenue: number;
        };
        Update: {
          charged_back?: number;
          charged_back_orders?: number;
          currency?: string;
          day?: string;
          earning_orders?: number;
          kept_orders?: number;
          priced_orders?: number;
          refunded?: number;
          refunded_orders?: number;
          revenue?: number;
        };
        Relationships: [];
      };
      daily_script_sales: {
        Row: {
          day: string;
          script_id: string;
          sold: number;
        };
        Insert: {
          day: string;
          script_id: string;
          sold: number;
        };
        Update: {
          day?: string;
          script_id?: string;
          sold?: number;
        };
        Relationships: [];
      };
      daily_tax: {
        Row: {
          country: string | null;
          credit_notes: number;
          currency: string;
          day: string;
          invoices: number;
          net: number;
          rate: number;
          reverse_charge: boolean;
          tax: number;
          unconfirmed_locations: number;
        };
        Insert: {
          country?: string | null;
          credit_notes: number;
          currency: string;
          day: string;
          invoices: number;
          net: number;
          rate: number;
          reverse_charge: boolean;
          tax: number;
          unconfirmed_locations: number;
        };
        Update: {
          country?: string | null;
          credit_notes?: number;
          currency?: string;
          day?: string;
          invoices?: number;
          net?: number;
          rate?: number;
          reverse_charge?: boolean;
          tax?: number;
          unconfirmed_locations?: number;
        };
        Relationships: [];
      };
      deleted_reviews: {
        Row: {
          created_at: string;
          hidden_reason: string | null;
          replied_at: string | null;
          reply: string | null;
          reply_announced: boolean;
          script_id: string;
          user_id: string;
        };
        Insert: {
          created_at: string;
          hidden_reason?: string | null;
          replied_at?: string | null;
          reply?: string | null;
          reply_announced: boolean;
          script_id: string;
          user_id: string;
        };
        Update: {
          created_at?: string;
          hidden_reason?: string | null;
          replied_at?: string | null;
          reply?: string | null;
          reply_announced?: boolean;
          script_id?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'deleted_reviews_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'deleted_reviews_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      discord_link_states: {
        Row: {
          expires_at: string;
          state_hash: string;
          user_id: string;
        };
        Insert: {
          expires_at: string;
          state_hash: string;
          user_id: string;
        };
        Update: {
          expires_at?: string;
          state_hash?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'discord_link_states_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: true;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      discord_members: {
        Row: {
          changed_at: string;
          discord_id: string;
          display_name: string;
          held_roles: string[];
          id: string;
          lease: string | null;
          leased_until: string | null;
          queued_at: string;
          revision: number;
          status: string;
          user_id: string | null;
          username: string;
        };
        Insert: {
          changed_at?: string;
          discord_id: string;
          display_name?: string;
          held_roles?: string[];
          id?: string;
          lease?: string | null;
          leased_until?: string | null;
          queued_at?: string;
          revision?: number;
          status?: string;
          user_id?: string | null;
          username?: string;
        };
        Update: {
          changed_at?: string;
          discord_id?: string;
          display_name?: string;
          held_roles?: string[];
          id?: string;
          lease?: string | null;
          leased_until?: string | null;
          queued_at?: string;
          revision?: number;
          status?: string;
          user_id?: string | null;
          username?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'discord_members_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: true;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      discord_script_roles: {
        Row: {
          role_id: string;
          script_id: string;
        };
        Insert: {
          role_id: string;
          script_id: string;
        };
        Update: {
          role_id?: string;
          script_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'discord_script_roles_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: true;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      discord_settings: {
        Row: {
          client_id: string;
          customer_role_id: string | null;
          halted_because: string | null;
          invite_url: string;
          paused_until: string | null;
          refused_roles: string[];
          secrets: NonNullable<Json>;
          server_id: string;
          singleton: boolean;
        };
        Insert: {
          client_id?: string;
          customer_role_id?: string | null;
          halted_because?: string | null;
          invite_url?: string;
          paused_until?: string | null;
          refused_roles?: string[];
          secrets?: NonNullable<Json>;
          server_id?: string;
          singleton?: boolean;
        };
        Update: {
          client_id?: string;
          customer_role_id?: string | null;
          halted_because?: string | null;
          invite_url?: string;
          paused_until?: string | null;
          refused_roles?: string[];
          secrets?: NonNullable<Json>;
          server_id?: string;
          singleton?: boolean;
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
      erased_sales: {
        Row: {
          key_hash: string;
        };
        Insert: {
          key_hash: string;
        };
        Update: {
          key_hash?: string;
        };
        Relationships: [];
      };
      imported_products: {
        Row: {
          key: string;
          script_id: string | null;
        };
        Insert: {
          key: string;
          script_id?: string | null;
        };
        Update: {
          key?: string;
          script_id?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'imported_products_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
        ];
      };
      imported_sales: {
        Row: {
          amount: number;
          currency: string | null;
          email: string;
          key_hash: string;
          product_key: string;
          script_id: string;
          sold_at: string;
          source: string;
          status: string;
          user_id: string | null;
          withheld: boolean;
        };
        Insert: {
          amount: number;
          currency?: string | null;
          email: string;
          key_hash: string;
          product_key: string;
          script_id: string;
          sold_at: string;
          source: string;
          status: string;
          user_id?: string | null;
          withheld?: boolean;
        };
        Update: {
          amount?: number;
          currency?: string | null;
          email?: string;
          key_hash?: string;
          product_key?: string;
          script_id?: string;
          sold_at?: string;
          source?: string;
          status?: string;
          user_id?: string | null;
          withheld?: boolean;
        };
        Relationships: [
          {
            foreignKeyName: 'imported_sales_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'imported_sales_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      imports: {
        Row: {
          created_at: string;
          file_name: string;
          fingerprint: string;
          finished_at: string | null;
          format: string;
          id: string;
          sales_added: number;
          sales_changed: number;
          sales_done: number;
          sales_total: number;
          scripts_created: number;
          started_by: string | null;
        };
        Insert: {
          created_at?: string;
          file_name: string;
          fingerprint: string;
          finished_at?: string | null;
          format: string;
          id?: string;
          sales_added?: number;
          sales_changed?: number;
          sales_done?: number;
          sales_total: number;
          scripts_created?: number;
          started_by?: string | null;
        };
        Update: {
          created_at?: string;
          file_name?: string;
          fingerprint?: string;
          finished_at?: string | null;
          format?: string;
          id?: string;
          sales_added?: number;
          sales_changed?: number;
          sales_done?: number;
          sales_total?: number;
          scripts_created?: number;
          started_by?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'imports_started_by_fkey';
            columns: ['started_by'];
            isOneToOne: false;
            referencedRelation: 'profiles';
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
      licence_servers: {
        Row: {
          address: string;
          first_seen_at: string;
          id: string;
          last_seen_at: string;
          licence_id: string;
          name: string;
        };
        Insert: {
          address: string;
          first_seen_at?: string;
          id?: string;
          last_seen_at?: string;
          licence_id: string;
          name: string;
        };
        Update: {
          address?: string;
          first_seen_at?: string;
          id?: string;
          last_seen_at?: string;
          licence_id?: string;
          name?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'licence_servers_licence_id_fkey';
            columns: ['licence_id'];
            isOneToOne: false;
            referencedRelation: 'licences';
            referencedColumns: ['id'];
          },
        ];
      };
      licences: {
        Row: {
          created_at: string;
          id: string;
          is_imported: boolean;
          key: string;
          key_rotated_at: string | null;
          order_item_id: string | null;
          script_id: string;
          status: string;
          user_id: string;
          withheld: boolean;
          licence_json: Json | null;
          standing_json: Json | null;
        };
        Insert: {
          created_at?: string;
          id?: string;
          is_imported?: boolean;
          key?: string;
          key_rotated_at?: string | null;
          order_item_id?: string | null;
          script_id: string;
          status?: string;
          user_id: string;
          withheld?: boolean;
        };
        Update: {
          created_at?: string;
          id?: string;
          is_imported?: boolean;
          key?: string;
          key_rotated_at?: string | null;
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
          bundle_discount: number;
          bundle_id: string | null;
          bundle_name: string | null;
          coupon_discount: number;
          delivered_at: string | null;
          id: string;
          kind: string;
          list_price: number | null;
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
          bundle_discount?: number;
          bundle_id?: string | null;
          bundle_name?: string | null;
          coupon_discount?: number;
          delivered_at?: string | null;
          id?: string;
          kind?: string;
          list_price?: never;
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
          bundle_discount?: number;
          bundle_id?: string | null;
          bundle_name?: string | null;
          coupon_discount?: number;
          delivered_at?: string | null;
          id?: string;
          kind?: string;
          list_price?: never;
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
          coupon_code: string | null;
          coupon_id: string | null;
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
          announce_adaptation: undefined | null;
          is_returned: boolean | null;
          order_summary_json: Json | null;
          orders_sharing_coupon: string[] | null;
          refundable_amount: number | null;
          why_prices_lapsed: string | null;
        };
        Insert: {
          billing_address?: string | null;
          billing_country?: string | null;
          billing_email?: string | null;
          billing_name?: string | null;
          charged_back?: number;
          consent_text?: string | null;
          consented_at?: string | null;
          coupon_code?: string | null;
          coupon_id?: string | null;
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
          coupon_code?: string | null;
          coupon_id?: string | null;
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
            foreignKeyName: 'orders_coupon_id_fkey';
            columns: ['coupon_id'];
            isOneToOne: false;
            referencedRelation: 'coupons';
            referencedColumns: ['id'];
          },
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
          lowered_refs: string;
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
          lowered_refs?: never;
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
          lowered_refs?: never;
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
          wants_release_mail: boolean;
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
          wants_release_mail?: boolean;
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
          wants_release_mail?: boolean;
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
      release_contents: {
        Row: {
          files: NonNullable<Json>;
          inspection: NonNullable<Json>;
          release_id: string;
        };
        Insert: {
          files: NonNullable<Json>;
          inspection: NonNullable<Json>;
          release_id: string;
        };
        Update: {
          files?: NonNullable<Json>;
          inspection?: NonNullable<Json>;
          release_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'release_contents_release_id_fkey';
            columns: ['release_id'];
            isOneToOne: true;
            referencedRelation: 'releases';
            referencedColumns: ['id'];
          },
        ];
      };
      releases: {
        Row: {
          changelog: string;
          created_at: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id: string;
          install_order: Json | null;
          is_current: boolean;
          is_security_fix: boolean;
          needs: Json | null;
          notify: boolean;
          script_id: string;
          sha256: string;
          superseded_at: string | null;
          version: string;
          withdrawn_at: string | null;
          withdrawn_reason: string | null;
          release_json: Json | null;
          release_news: Json | null;
        };
        Insert: {
          changelog?: string;
          created_at?: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id?: string;
          install_order?: Json | null;
          is_current?: boolean;
          is_security_fix?: boolean;
          needs?: Json | null;
          notify?: boolean;
          script_id: string;
          sha256: string;
          superseded_at?: string | null;
          version: string;
          withdrawn_at?: string | null;
          withdrawn_reason?: string | null;
        };
        Update: {
          changelog?: string;
          created_at?: string;
          file_key?: string;
          file_name?: string;
          file_size?: number;
          id?: string;
          install_order?: Json | null;
          is_current?: boolean;
          is_security_fix?: boolean;
          needs?: Json | null;
          notify?: boolean;
          script_id?: string;
          sha256?: string;
          superseded_at?: string | null;
          version?: string;
          withdrawn_at?: string | null;
          withdrawn_reason?: string | null;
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
      reviews: {
        Row: {
          awaits_reply: boolean;
          body: string;
          created_at: string;
          edited_at: string | null;
          hidden_reason: string | null;
          id: string;
          ownership: string;
          replied_at: string | null;
          reply: string | null;
          reply_announced: boolean;
          script_id: string;
          stars: number;
          user_id: string;
          version: string;
          admin_review_json: Json | null;
          review_json: Json | null;
        };
        Insert: {
          awaits_reply?: never;
          body: string;
          created_at?: string;
          edited_at?: string | null;
          hidden_reason?: string | null;
          id?: string;
          ownership?: string;
          replied_at?: string | null;
          reply?: string | null;
          reply_announced?: boolean;
          script_id: string;
          stars: number;
          user_id: string;
          version: string;
        };
        Update: {
          awaits_reply?: never;
          body?: string;
          created_at?: string;
          edited_at?: string | null;
          hidden_reason?: string | null;
          id?: string;
          ownership?: string;
          replied_at?: string | null;
          reply?: string | null;
          reply_announced?: boolean;
          script_id?: string;
          stars?: number;
          user_id?: string;
          version?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'reviews_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: false;
            referencedRelation: 'scripts';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'reviews_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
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
      script_ratings: {
        Row: {
          hidden_count: number;
          review_count: number;
          revision: number;
          script_id: string;
          star_sum: number;
        };
        Insert: {
          hidden_count?: number;
          review_count?: number;
          revision?: number;
          script_id: string;
          star_sum?: number;
        };
        Update: {
          hidden_count?: number;
          review_count?: number;
          revision?: number;
          script_id?: string;
          star_sum?: number;
        };
        Relationships: [
          {
            foreignKeyName: 'script_ratings_script_id_fkey';
            columns: ['script_id'];
            isOneToOne: true;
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
          server_limit: number | null;
          short_description: string;
          status: string;
          thumbnail_key: string | null;
          updated_at: string;
          version: string;
          video_url: string | null;
          release_saved_version: undefined | null;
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
          server_limit?: number | null;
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
          server_limit?: number | null;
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
          server_limit: number;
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
          server_limit?: number;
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
          server_limit?: number;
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
          edited_revision: number;
          requested_revision: number;
          revision: number;
          singleton: boolean;
        };
        Insert: {
          changed_at?: string;
          edited_revision?: number;
          requested_revision?: number;
          revision?: number;
          singleton?: boolean;
        };
        Update: {
          changed_at?: string;
          edited_revision?: number;
          requested_revision?: number;
          revision?: number;
          singleton?: boolean;
        };
        Relationships: [];
      };
      store_sale: {
        Row: {
          ends_at: string | null;
          percent: number;
          singleton: boolean;
          starts_at: string | null;
        };
        Insert: {
          ends_at?: string | null;
          percent: number;
          singleton?: boolean;
          starts_at?: string | null;
        };
        Update: {
          ends_at?: string | null;
          percent?: number;
          singleton?: boolean;
          starts_at?: string | null;
        };
        Relationships: [];
      };
      uncounted_orders: {
        Row: {
          former_moment: string | null;
          former_user_id: string | null;
          order_id: string;
        };
        Insert: {
          former_moment?: string | null;
          former_user_id?: string | null;
          order_id: string;
        };
        Update: {
          former_moment?: string | null;
          former_user_id?: string | null;
          order_id?: string;
        };
        Relationships: [];
      };
      uploads: {
        Row: {
          created_at: string;
          file_name: string;
          file_size: number | null;
          files: Json | null;
          id: string;
          inspection: Json | null;
          kind: string;
          sha256: string | null;
          stored_key: string | null;
        };
        Insert: {
          created_at?: string;
          file_name: string;
          file_size?: number | null;
          files?: Json | null;
          id?: string;
          inspection?: Json | null;
          kind: string;
          sha256?: string | null;
          stored_key?: string | null;
        };
        Update: {
          created_at?: string;
          file_name?: string;
          file_size?: number | null;
          files?: Json | null;
          id?: string;
          inspection?: Json | null;
          kind?: string;
          sha256?: string | null;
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
      adaptation_details: {
        Row: {
          created_at: string | null;
          currency: string | null;
          decline_reason: string | null;
          delivered_at: string | null;
          file_key: string | null;
          file_name: string | null;
          file_size: number | null;
          framework: string | null;
          framework_key: string | null;
          hold: string | null;
          id: string | null;
          message: string | null;
          name: string | null;
          notes: string | null;
          order_id: string | null;
          order_status: string | null;
          paid_at: string | null;
          script_id: string | null;
          state: string | null;
          total: number | null;
          user_id: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'adaptations_id_fkey';
            columns: ['id'];
            isOneToOne: true;
            referencedRelation: 'order_items';
            referencedColumns: ['id'];
          },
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
          {
            foreignKeyName: 'orders_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      sales: {
        Row: {
          charged_back: number | null;
          country: string | null;
          currency: string | null;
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
      adaptation_audit_fields: { Args: { p_id: string }; Returns: Json };
      adaptation_price: { Args: Record<PropertyKey, never>; Returns: number };
      adaptation_state: { Args: { p_id: string }; Returns: string };
      adaptations_like: {
        Args: { p_id: string };
        Returns: {
          created_at: string | null;
          currency: string | null;
          decline_reason: string | null;
          delivered_at: string | null;
          file_key: string | null;
          file_name: string | null;
          file_size: number | null;
          framework: string | null;
          framework_key: string | null;
          hold: string | null;
          id: string | null;
          message: string | null;
          name: string | null;
          notes: string | null;
          order_id: string | null;
          order_status: string | null;
          paid_at: string | null;
          script_id: string | null;
          state: string | null;
          total: number | null;
          user_id: string | null;
        }[];
        SetofOptions: {
          from: '*';
          to: 'adaptation_details';
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      admin_adaptation_json: { Args: { p_id: string }; Returns: Json };
      admin_licence_json: { Args: { p_id?: string; p_key?: string }; Returns: Json };
      admin_order_json: { Args: { p_order_id: string }; Returns: Json };
      admin_review_json: {
        Args: { p_review: Database['public']['Tables']['reviews']['Row'] };
        Returns: Json;
      };
      admin_user_json: { Args: { p_user_id: string }; Returns: Json };
      admins_without_two_factor: { Args: Record<PropertyKey, never>; Returns: string[] };
      admit_server: {
        Args: { p_address: string; p_key: string; p_name: string };
        Returns: boolean;
      };
      advance_bulk_job: {
        Args: { p_id: string; p_lease: string; p_limit: number; p_results: Json };
        Returns: Json;
      };
      advance_order: { Args: { p_event: string; p_order_id: string }; Returns: boolean };
      announce_adaptation: {
        Args: { p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: undefined;
      };
      api_token_json: {
        Args: { p_token: Database['public']['Tables']['api_tokens']['Row'] };
        Returns: Json;
      };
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
      authenticate_api_token: { Args: { p_token_hash: string }; Returns: Json };
      begin_audit: {
        Args: { p_action: string; p_actor_id: string; p_id?: string; p_kind: string };
        Returns: string;
      };
      begin_authenticator: {
        Args: { p_sealed_secret: string; p_user_id: string };
        Returns: undefined;
      };
      begin_discord_link: { Args: { p_state_hash: string; p_user_id: string }; Returns: undefined };
      begin_import: {
        Args: {
          p_file_name: string;
          p_fingerprint: string;
          p_format: string;
          p_sales_total: number;
          p_started_by?: string;
        };
        Returns: Json;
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
      bulk_progress: {
        Args: { p_job: Database['public']['Tables']['bulk_jobs']['Row'] };
        Returns: Json;
      };
      bundle_audit_fields: { Args: { p_id: string }; Returns: Json };
      bundle_json: {
        Args: { p_bundle: Database['public']['Tables']['bundles']['Row'] };
        Returns: Json;
      };
      bundle_offers: { Args: { p_script_ids: string[]; p_user_id: string }; Returns: Json };
      bundle_state: {
        Args: { p_bundle: Database['public']['Tables']['bundles']['Row'] };
        Returns: string;
      };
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
      chosen_release: {
        Args: { p_release_id: string; p_script_id: string };
        Returns: {
          changelog: string;
          created_at: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id: string;
          install_order: Json | null;
          is_current: boolean;
          is_security_fix: boolean;
          needs: Json | null;
          notify: boolean;
          script_id: string;
          sha256: string;
          superseded_at: string | null;
          version: string;
          withdrawn_at: string | null;
          withdrawn_reason: string | null;
        };
        SetofOptions: {
          from: '*';
          to: 'releases';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      claim_bulk_job: { Args: Record<PropertyKey, never>; Returns: Json };
      claim_discord_member: { Args: { p_id: string }; Returns: Json };
      claim_outbox: { Args: { p_limit: number }; Returns: Json };
      claim_payments: { Args: { p_limit: number }; Returns: Json };
      complete_order: { Args: { p_order_id: string }; Returns: undefined };
      confirm_currency: { Args: { p_expected: string }; Returns: string };
      consume_upload: {
        Args: { p_id: string };
        Returns: {
          created_at: string;
          file_name: string;
          file_size: number | null;
          files: Json | null;
          id: string;
          inspection: Json | null;
          kind: string;
          sha256: string | null;
          stored_key: string | null;
        };
        SetofOptions: {
          from: '*';
          to: 'uploads';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      conversion_figures: { Args: { p_from: string }; Returns: Json };
      correct_release: {
        Args: { p_fields: Json; p_id: string; p_script_id: string };
        Returns: Json;
      };
      counted_servers: {
        Args: { p_licence_id: string };
        Returns: {
          address: string;
          first_seen_at: string;
          id: string;
          last_seen_at: string;
          licence_id: string;
          name: string;
        }[];
        SetofOptions: {
          from: '*';
          to: 'licence_servers';
          isOneToOne: false;
          isSetofReturn: true;
        };
      };
      coupon_audit_fields: { Args: { p_id: string }; Returns: Json };
      coupon_json: { Args: { p: Database['public']['Tables']['coupons']['Row'] }; Returns: Json };
      coupon_refusal: {
        Args: { p: Database['public']['Tables']['coupons']['Row']; p_user_id: string };
        Returns: Json;
      };
      coupon_results: { Args: { p_coupon_id: string }; Returns: Json };
      coupon_state: {
        Args: { p: Database['public']['Tables']['coupons']['Row']; p_user_id?: string };
        Returns: string;
      };
      coupon_terms_json: {
        Args: { p: Database['public']['Tables']['coupons']['Row'] };
        Returns: Json;
      };
      coupon_uses: {
        Args: { p_coupon_id: string };
        Returns: {
          is_spent: boolean;
          order_id: string;
          user_id: string;
        }[];
      };
      create_api_token: {
        Args: {
          p_days?: number;
          p_name: string;
          p_script_ids?: string[];
          p_token_hash: string;
          p_user_id: string;
        };
        Returns: Json;
      };
      create_imported_draft: { Args: { p_created_by: string; p_draft: Json }; Returns: string };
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
          changelog: string;
          created_at: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id: string;
          install_order: Json | null;
          is_current: boolean;
          is_security_fix: boolean;
          needs: Json | null;
          notify: boolean;
          script_id: string;
          sha256: string;
          superseded_at: string | null;
          version: string;
          withdrawn_at: string | null;
          withdrawn_reason: string | null;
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
      decline_adaptation: {
        Args: { p_actor: string; p_id: string; p_reason: string };
        Returns: Json;
      };
      decline_refund_request: {
        Args: { p_actor: string; p_id: string; p_response: string };
        Returns: string;
      };
      delete_bundle: { Args: { p_id: string }; Returns: undefined };
      delete_category: { Args: { p_id: string }; Returns: undefined };
      delete_coupon: { Args: { p_id: string }; Returns: undefined };
      delete_message: { Args: { p_id: string }; Returns: undefined };
      delete_review: { Args: { p_script_id: string; p_user_id: string }; Returns: undefined };
      delete_script: { Args: { p_id: string }; Returns: boolean };
      deliver_adaptation: {
        Args: { p_actor: string; p_id: string; p_message: string; p_upload_id: string };
        Returns: Json;
      };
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
      discord_admin_json: { Args: Record<PropertyKey, never>; Returns: Json };
      discord_audit_fields: { Args: Record<PropertyKey, never>; Returns: Json };
      discord_link_json: { Args: { p_user_id: string }; Returns: Json };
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
      end_bulk_job: { Args: { p_error?: string; p_id: string }; Returns: undefined };
      end_session: { Args: { p_session_id?: string; p_token_hash?: string }; Returns: undefined };
      enqueue: {
        Args: { p_delay?: string; p_kind: string; p_payload: Json; p_user_id?: string };
        Returns: undefined;
      };
      erase_imported_sales: { Args: { p_key_hashes: string[] }; Returns: number };
      erase_past_buyer: { Args: { p_email: string }; Returns: number };
      export_adaptations: { Args: { p_user_id: string }; Returns: Json };
      export_cursor: { Args: { p_created_at: string; p_id: string }; Returns: string };
      export_customers: { Args: { p_after: string; p_limit: number }; Returns: Json };
      export_imported_sales: { Args: { p_user_id: string }; Returns: Json };
      export_orders: { Args: { p_after: string; p_filters: Json; p_limit: number }; Returns: Json };
      export_personal_data: { Args: { p_user_id: string }; Returns: Json };
      export_reviews: { Args: { p_user_id: string }; Returns: Json };
      fail_refund: { Args: { p_failure: string; p_id: string }; Returns: undefined };
      fields_unlike: { Args: { p_others: Json; p_these: Json }; Returns: Json };
      find_past_sales: { Args: { p_email: string }; Returns: Json };
      find_payment: { Args: { p_provider: string; p_ref: string }; Returns: Json };
      finish_audit: {
        Args: { p_created_id?: string; p_id: string; p_succeeded: boolean };
        Returns: undefined;
      };
      finish_outbox: { Args: { p_results: Json }; Returns: undefined };
      follow_releases: { Args: { p_script_id: string }; Returns: undefined };
      forget_adaptation_addresses: { Args: { p_before: string }; Returns: undefined };
      forget_server: {
        Args: { p_script_id: string; p_server_id: string; p_user_id: string };
        Returns: undefined;
      };
      free_script_id: { Args: { p_slug: string }; Returns: string };
      grant_licence: { Args: { p_script_id: string; p_user_id: string }; Returns: undefined };
      hand_over_discord_member: { Args: { p_id: string }; Returns: undefined };
      has_imported_right: { Args: { p_script_id: string; p_user_id: string }; Returns: boolean };
      has_two_factor: { Args: { p_user_id: string }; Returns: boolean };
      held_licence: {
        Args: { p_script_id: string; p_user_id: string };
        Returns: {
          created_at: string;
          id: string;
          is_imported: boolean;
          key: string;
          key_rotated_at: string | null;
          order_item_id: string | null;
          script_id: string;
          status: string;
          user_id: string;
          withheld: boolean;
        };
        SetofOptions: {
          from: '*';
          to: 'licences';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      import_audit_fields: { Args: { p_id: string }; Returns: Json };
      import_products: { Args: { p_id: string; p_products: Json }; Returns: Json };
      import_sales: { Args: { p_id: string; p_offset: number; p_sales: Json }; Returns: Json };
      insert_order: { Args: { p_items: Json; p_order: Json; p_way: Json }; Returns: string };
      insert_release: {
        Args: {
          p: Database['public']['Tables']['releases']['Row'];
          p_files: Json;
          p_inspection: Json;
        };
        Returns: string;
      };
      is_adapted_already: { Args: { p_id: string }; Returns: boolean };
      is_returned: {
        Args: { p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: boolean;
      };
      is_spared: {
        Args: { p_item_id: string; p_order: Database['public']['Tables']['orders']['Row'] };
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
      judge_sales: {
        Args: { p_sales: Json };
        Returns: {
          outcome: string;
          place: number;
          sale: Database['public']['Tables']['imported_sales']['Row'];
        }[];
      };
      keep_vat_check: { Args: { p_answer: Json; p_vat_number: string }; Returns: undefined };
      lapse_payments: { Args: { p_order_ids: string[] }; Returns: Json };
      latest_version: { Args: { p_script_id: string }; Returns: Json };
      licence_json: {
        Args: { p_licence: Database['public']['Tables']['licences']['Row'] };
        Returns: Json;
      };
      line_standing: {
        Args: { p_item_id: string; p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: string;
      };
      link_discord: {
        Args: {
          p_discord_id: string;
          p_display_name: string;
          p_user_id: string;
          p_username: string;
        };
        Returns: undefined;
      };
      list_adaptations: { Args: { p_user_id: string }; Returns: Json };
      list_api_tokens: { Args: Record<PropertyKey, never>; Returns: Json };
      list_archived_scripts: { Args: Record<PropertyKey, never>; Returns: Json };
      list_bundles: { Args: { p_with_unoffered: boolean }; Returns: Json };
      list_categories: { Args: { p_with_unlisted: boolean }; Returns: Json };
      list_coupons: { Args: Record<PropertyKey, never>; Returns: Json };
      list_imports: { Args: Record<PropertyKey, never>; Returns: Json };
      list_outbox: {
        Args: { p_failed_only: boolean; p_limit: number; p_offset: number };
        Returns: Json;
      };
      list_owned_scripts: { Args: { p_user_id: string }; Returns: Json };
      list_payment_records: { Args: { p_limit: number; p_offset: number }; Returns: Json };
      list_purchases: { Args: { p_user_id: string }; Returns: Json };
      list_release_notices: { Args: { p_script_id: string }; Returns: Json };
      list_releases: { Args: { p_script_id: string }; Returns: Json };
      list_scripts: { Args: { p_with_unlisted: boolean }; Returns: Json };
      list_standings: { Args: { p_user_id: string }; Returns: Json };
      list_webhooks: {
        Args: { p_failed_only: boolean; p_limit: number; p_offset: number };
        Returns: Json;
      };
      lock_adaptation: {
        Args: { p_id: string };
        Returns: {
          created_at: string | null;
          currency: string | null;
          decline_reason: string | null;
          delivered_at: string | null;
          file_key: string | null;
          file_name: string | null;
          file_size: number | null;
          framework: string | null;
          framework_key: string | null;
          hold: string | null;
          id: string | null;
          message: string | null;
          name: string | null;
          notes: string | null;
          order_id: string | null;
          order_status: string | null;
          paid_at: string | null;
          script_id: string | null;
          state: string | null;
          total: number | null;
          user_id: string | null;
        };
        SetofOptions: {
          from: '*';
          to: 'adaptation_details';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      lock_buyer: { Args: { p_user_id: string }; Returns: undefined };
      lock_import: {
        Args: { p_id: string };
        Returns: {
          created_at: string;
          file_name: string;
          fingerprint: string;
          finished_at: string | null;
          format: string;
          id: string;
          sales_added: number;
          sales_changed: number;
          sales_done: number;
          sales_total: number;
          scripts_created: number;
          started_by: string | null;
        };
        SetofOptions: {
          from: '*';
          to: 'imports';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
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
          coupon_code: string | null;
          coupon_id: string | null;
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
      lock_release: {
        Args: { p_id: string; p_script_id: string };
        Returns: {
          changelog: string;
          created_at: string;
          file_key: string;
          file_name: string;
          file_size: number;
          id: string;
          install_order: Json | null;
          is_current: boolean;
          is_security_fix: boolean;
          needs: Json | null;
          notify: boolean;
          script_id: string;
          sha256: string;
          superseded_at: string | null;
          version: string;
          withdrawn_at: string | null;
          withdrawn_reason: string | null;
        };
        SetofOptions: {
          from: '*';
          to: 'releases';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      lock_script: { Args: { p_id: string }; Returns: undefined };
      make_release_current: { Args: { p_id: string; p_script_id: string }; Returns: Json };
      mark_message: { Args: { p_answered: boolean; p_id: string }; Returns: Json };
      matching_orders: {
        Args: { p_before?: string; p_before_id?: string; p_filters: Json; p_limit?: number };
        Returns: string[];
      };
      matching_users: { Args: { p_filters: Json; p_limit?: number }; Returns: string[] };
      move_refund: {
        Args: { p_refund: Database['public']['Tables']['refunds']['Row']; p_status: string };
        Returns: undefined;
      };
      new_licence_key: { Args: Record<PropertyKey, never>; Returns: string };
      next_bulk_job: { Args: Record<PropertyKey, never>; Returns: string };
      next_check: {
        Args: { p_just_moved: boolean; p_payment: Database['public']['Tables']['payments']['Row'] };
        Returns: string;
      };
      next_payment_status: {
        Args: { p_payment: Database['public']['Tables']['payments']['Row']; p_report: Json };
        Returns: string;
      };
      note_discord_refusal: { Args: { p_reason: string; p_role_id?: string }; Returns: undefined };
      note_evidence_staged: { Args: { p_id: string }; Returns: undefined };
      note_live_change: { Args: { p_script_ids: string[] }; Returns: number };
      note_order_event: {
        Args: { p_detail?: Json; p_event: string; p_order_id: string };
        Returns: undefined;
      };
      note_password_change: { Args: { p_user_id: string }; Returns: undefined };
      note_payment_opened: {
        Args: { p_entry: string; p_payment_id: string; p_provider_ref: string };
        Returns: boolean;
      };
      note_review_change: { Args: { p_script_id: string }; Returns: undefined };
      note_site_change: { Args: { p_script_ids: string[] }; Returns: undefined };
      note_webhook_failure: {
        Args: { p_event: Json; p_failure: string; p_payment_id: string };
        Returns: undefined;
      };
      offer_coupon: {
        Args: { p_script_ids: string[]; p_try: Json; p_user_id: string };
        Returns: Json;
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
      orders_sharing_coupon: {
        Args: { p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: string[];
      };
      orphaned_auth_user: { Args: { p_email: string }; Returns: string };
      own_discord_json: { Args: { p_user_id: string }; Returns: Json };
      ownership_of: { Args: { p_script_id: string; p_user_id: string }; Returns: string };
      page_adaptations: {
        Args: { p_limit: number; p_offset: number; p_queue: string };
        Returns: Json;
      };
      page_admin_reviews: {
        Args: {
          p_limit: number;
          p_offset: number;
          p_script_id?: string;
          p_stars?: number;
          p_status?: string;
        };
        Returns: Json;
      };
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
      page_reviews: {
        Args: { p_before?: string; p_before_id?: string; p_limit: number; p_script_id: string };
        Returns: Json;
      };
      page_users: { Args: { p_filters: Json; p_limit: number; p_offset: number }; Returns: Json };
      pause_bulk_job: {
        Args: { p_error?: string; p_id: string; p_lease: string };
        Returns: undefined;
      };
      pause_discord: { Args: { p_seconds: number }; Returns: undefined };
      payment_attention: { Args: Record<PropertyKey, never>; Returns: Json };
      place_order: {
        Args: { p_items: Json; p_key?: string; p_order: Json; p_way: Json };
        Returns: Json;
      };
      point_to_release: { Args: { p_id: string; p_script_id: string }; Returns: undefined };
      prepare_erasure: { Args: { p_user_id: string }; Returns: Json };
      preview_sales: { Args: { p_sales: Json }; Returns: Json };
      prove_address: { Args: { p_user_id: string }; Returns: undefined };
      prune_auth_sessions: { Args: Record<PropertyKey, never>; Returns: undefined };
      prune_discord_records: { Args: Record<PropertyKey, never>; Returns: undefined };
      prune_old_records: { Args: Record<PropertyKey, never>; Returns: undefined };
      publish_release: {
        Args: { p_draft: Json; p_script_id: string; p_version: string };
        Returns: Json;
      };
      queue_discord_members: { Args: { p_ids: string[] }; Returns: undefined };
      queue_discord_user: { Args: { p_user_id: string }; Returns: undefined };
      raise_alert: {
        Args: { p_detail: string; p_kind: string; p_order_id?: string };
        Returns: undefined;
      };
      rating_json: { Args: { p_script_id: string }; Returns: Json };
      read_adaptation_offer: { Args: { p_script_id: string; p_user_id: string }; Returns: Json };
      read_adaptation_settings: { Args: Record<PropertyKey, never>; Returns: Json };
      read_admin_release: { Args: { p_id: string }; Returns: Json };
      read_authenticator: { Args: { p_user_id: string }; Returns: Json };
      read_discord_settings: { Args: Record<PropertyKey, never>; Returns: Json };
      read_import_targets: { Args: Record<PropertyKey, never>; Returns: Json };
      read_invoice: { Args: { p_id: string; p_user_id?: string }; Returns: Json };
      read_key_standing: { Args: { p_key: string }; Returns: Json };
      read_link: { Args: { p_purpose: string; p_token_hash: string }; Returns: Json };
      read_offers: {
        Args: { p_coupon?: Json; p_key?: string; p_script_ids: string[]; p_user_id?: string };
        Returns: Json;
      };
      read_order_by_payment: { Args: { p_provider_ref: string; p_user_id: string }; Returns: Json };
      read_overview: { Args: Record<PropertyKey, never>; Returns: Json };
      read_own_licence: { Args: { p_script_id: string; p_user_id: string }; Returns: Json };
      read_own_review: { Args: { p_script_id: string; p_user_id: string }; Returns: Json };
      read_owned_releases: { Args: { p_script_id: string; p_user_id: string }; Returns: Json };
      read_purchase: { Args: { p_order_id: string; p_user_id: string }; Returns: Json };
      read_release_files: {
        Args: { p_release_id: string; p_script_id: string; p_user_id: string };
        Returns: Json;
      };
      read_release_history: { Args: { p_script_id: string }; Returns: Json };
      read_release_mail: { Args: { p_user_id: string }; Returns: boolean };
      read_release_notice: {
        Args: { p_licence_ids: string[]; p_release_id: string };
        Returns: Json;
      };
      read_script: { Args: { p_id: string; p_with_unlisted: boolean }; Returns: Json };
      read_script_file: { Args: { p_release_id?: string; p_script_id: string }; Returns: Json };
      read_server_limits: { Args: Record<PropertyKey, never>; Returns: Json };
      read_settings: { Args: Record<PropertyKey, never>; Returns: Json };
      read_statistics: { Args: { p_currency?: string; p_from?: string }; Returns: Json };
      read_upload: { Args: { p_id: string }; Returns: Json };
      read_web_vitals: { Args: { p_days: number }; Returns: Json };
      read_webhook: { Args: { p_id: string }; Returns: Json };
      realign_discord: { Args: { p_before: Json }; Returns: undefined };
      rebuild_now: { Args: Record<PropertyKey, never>; Returns: undefined };
      rebuilds_this_month: { Args: Record<PropertyKey, never>; Returns: number };
      recall_vat_check: { Args: { p_vat_number: string }; Returns: Json };
      receive_message: {
        Args: { p_email: string; p_message: string; p_name: string; p_subject: string };
        Returns: undefined;
      };
      reclaim_account: { Args: { p_user_id: string }; Returns: undefined };
      record_beacon: { Args: { p_beacon: Json; p_limits: Json }; Returns: undefined };
      record_dispute: {
        Args: { p_payment: Database['public']['Tables']['payments']['Row']; p_seen: Json };
        Returns: undefined;
      };
      record_inspection: {
        Args: { p_files: Json; p_id: string; p_inspection: Json; p_sha256: string };
        Returns: undefined;
      };
      record_refund: {
        Args: { p_payment: Database['public']['Tables']['payments']['Row']; p_seen: Json };
        Returns: undefined;
      };
      recount_customers: { Args: { p_user_ids: string[] }; Returns: undefined };
      recount_day: { Args: { p_day: string }; Returns: undefined };
      recount_sales: { Args: Record<PropertyKey, never>; Returns: undefined };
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
      release_audit_fields: { Args: { p_script_id: string }; Returns: Json };
      release_discord_member: {
        Args: { p_id: string; p_lease: string; p_result?: Json; p_revision: number };
        Returns: boolean;
      };
      release_json: {
        Args: { p_release: Database['public']['Tables']['releases']['Row'] };
        Returns: Json;
      };
      release_news: {
        Args: { p_release: Database['public']['Tables']['releases']['Row'] };
        Returns: Json;
      };
      release_saved_file: {
        Args: { p_draft: Json; p_script: Database['public']['Tables']['scripts']['Row'] };
        Returns: undefined;
      };
      release_saved_version: {
        Args: { p_script: Database['public']['Tables']['scripts']['Row'] };
        Returns: undefined;
      };
      release_upload: {
        Args: { p_draft: Json; p_script_id: string; p_version: string };
        Returns: string;
      };
      releases_json: { Args: { p_limit?: number; p_script_id: string }; Returns: Json };
      remove_authenticator: { Args: { p_user_id: string }; Returns: undefined };
      renew_session: {
        Args: { p_expires_at: string; p_session_id: string; p_token_hash: string };
        Returns: Json;
      };
      request_adaptation: {
        Args: { p_items: Json; p_order: Json; p_request: Json; p_way: Json };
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
      require_active_licence: {
        Args: { p_script_id: string; p_user_id: string };
        Returns: {
          created_at: string;
          id: string;
          is_imported: boolean;
          key: string;
          key_rotated_at: string | null;
          order_item_id: string | null;
          script_id: string;
          status: string;
          user_id: string;
          withheld: boolean;
        };
        SetofOptions: {
          from: '*';
          to: 'licences';
          isOneToOne: true;
          isSetofReturn: false;
        };
      };
      require_adaptable: { Args: { p_script_id: string; p_user_id: string }; Returns: undefined };
      require_admission: {
        Args: { p_profile: Database['public']['Tables']['profiles']['Row'] };
        Returns: undefined;
      };
      require_another_admin: { Args: { p_user_id: string }; Returns: undefined };
      require_coupon_use: {
        Args: { p_advice?: string; p_coupon_id: string; p_user_id: string };
        Returns: undefined;
      };
      require_currency: { Args: { p_currency: string }; Returns: undefined };
      require_new_version: { Args: { p_script_id: string; p_version: string }; Returns: undefined };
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
      restore_release: { Args: { p_id: string; p_script_id: string }; Returns: Json };
      resume_discord: { Args: { p_everyone: boolean }; Returns: undefined };
      retry_outbox: { Args: { p_id: string }; Returns: undefined };
      return_rate_limits: { Args: { p_keys: string[] }; Returns: undefined };
      reverse_credit_note: {
        Args: { p_order: Database['public']['Tables']['orders']['Row']; p_refund_id: string };
        Returns: undefined;
      };
      review_audit_fields: { Args: { p_id: string }; Returns: Json };
      review_imported_licences: { Args: { p_user_ids: string[] }; Returns: undefined };
      review_json: {
        Args: { p_review: Database['public']['Tables']['reviews']['Row'] };
        Returns: Json;
      };
      review_licences: { Args: { p_order_id: string }; Returns: undefined };
      review_obstacle: { Args: { p_script_id: string; p_user_id: string }; Returns: string };
      review_order: { Args: { p_order_id: string; p_was_returned: boolean }; Returns: undefined };
      reviewed_version: { Args: { p_script_id: string; p_user_id: string }; Returns: string };
      reviews_json: {
        Args: { p_before?: string; p_before_id?: string; p_limit: number; p_script_id: string };
        Returns: Json;
      };
      revoke_api_token: { Args: { p_id: string }; Returns: undefined };
      revoke_earlier_access: { Args: { p_user_id: string }; Returns: undefined };
      revoke_licence: { Args: { p_licence_id: string; p_user_id: string }; Returns: undefined };
      rotate_licence_key: { Args: { p_script_id: string; p_user_id: string }; Returns: undefined };
      run_housekeeping: {
        Args: { p_monthly_cap?: number; p_quiet_seconds: number };
        Returns: Json;
      };
      sale_stage: { Args: { p_status: string }; Returns: number };
      sales_totals: { Args: { p_currency: string; p_from: string }; Returns: Json };
      sales_trend: { Args: { p_currency: string; p_from: string; p_step: string }; Returns: Json };
      save_adaptation_settings: {
        Args: { p_currency: string; p_is_enabled: boolean; p_price: number };
        Returns: Json;
      };
      save_bundle: {
        Args: { p_fields: Json; p_id?: string; p_max_bundles: number; p_script_ids: string[] };
        Returns: Json;
      };
      save_category: {
        Args: { p_description: string; p_id?: string; p_name: string; p_slug: string };
        Returns: Json;
      };
      save_coupon: {
        Args: { p_fields: Json; p_id?: string; p_script_ids: string[] };
        Returns: Json;
      };
      save_discord_connection: { Args: { p_secrets: Json; p_values: Json }; Returns: undefined };
      save_discord_roles: { Args: { p_changes: Json }; Returns: undefined };
      save_review: {
        Args: { p_body: string; p_script_id: string; p_stars: number; p_user_id: string };
        Returns: boolean;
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
      server_limit_of: { Args: { p_script_id: string }; Returns: number };
      set_order_notes: { Args: { p_notes: string; p_order_id: string }; Returns: undefined };
      set_order_status: {
        Args: { p_actor: string; p_order_id: string; p_status: string };
        Returns: undefined;
      };
      set_release_mail: { Args: { p_user_id: string; p_wanted: boolean }; Returns: undefined };
      set_review_hidden: { Args: { p_id: string; p_reason?: string }; Returns: Json };
      set_review_reply: { Args: { p_id: string; p_reply?: string }; Returns: Json };
      set_script_server_limit: {
        Args: { p_limit?: number; p_script_id: string };
        Returns: undefined;
      };
      set_store_sale: { Args: { p_sale?: Json }; Returns: Json };
      set_store_server_limit: { Args: { p_limit: number }; Returns: undefined };
      settle_payment: { Args: { p_event?: Json; p_report: Json }; Returns: Json };
      shown_settings: {
        Args: { s: Database['public']['Tables']['settings']['Row'] };
        Returns: Json;
      };
      site_revision: { Args: Record<PropertyKey, never>; Returns: number };
      site_status: { Args: Record<PropertyKey, never>; Returns: Json };
      spend_code: {
        Args: { p_recovery_hash?: string; p_step?: number; p_user_id: string };
        Returns: boolean;
      };
      spend_discord_state: { Args: { p_state_hash: string; p_user_id: string }; Returns: boolean };
      spend_link: { Args: { p_token_hash: string }; Returns: boolean };
      standing_json: {
        Args: { p_licence: Database['public']['Tables']['licences']['Row'] };
        Returns: Json;
      };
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
      start_bulk_job: {
        Args: { p_keys: string[]; p_kind: string; p_subject: string };
        Returns: undefined;
      };
      start_payment: { Args: { p_order_id: string; p_way: Json }; Returns: Json };
      step_down: { Args: { p_user_id: string }; Returns: undefined };
      store_sale_audit_fields: { Args: Record<PropertyKey, never>; Returns: Json };
      store_sale_json: { Args: Record<PropertyKey, never>; Returns: Json };
      sweep_discord_members: { Args: { p_ids: string[] }; Returns: undefined };
      sweep_uploads: { Args: Record<PropertyKey, never>; Returns: undefined };
      switch_coupon: { Args: { p_id: string; p_is_active: boolean }; Returns: Json };
      take_adaptation_download: {
        Args: { p_id: string; p_ip_address: string; p_user_id: string };
        Returns: Json;
      };
      take_download: {
        Args: {
          p_ip_address: string;
          p_release_id?: string;
          p_script_id: string;
          p_user_id: string;
        };
        Returns: Json;
      };
      take_rate_limits: { Args: { p_limits: Json }; Returns: number };
      takes_release_mail: {
        Args: {
          p_licence: Database['public']['Tables']['licences']['Row'];
          p_profile: Database['public']['Tables']['profiles']['Row'];
        };
        Returns: boolean;
      };
      tally_review: {
        Args: { p_review: Database['public']['Tables']['reviews']['Row']; p_sign: number };
        Returns: undefined;
      };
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
      tell_requester: {
        Args: {
          p_adaptation: Database['public']['Views']['adaptation_details']['Row'];
          p_facts: Json;
          p_kind: string;
        };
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
      unlink_discord: { Args: { p_user_id: string }; Returns: undefined };
      unrefunded_items: {
        Args: { p_order_id: string };
        Returns: {
          bundle_discount: number;
          bundle_id: string | null;
          bundle_name: string | null;
          coupon_discount: number;
          delivered_at: string | null;
          id: string;
          kind: string;
          list_price: number | null;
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
      wanted_discord_roles: { Args: { p_user_id: string }; Returns: string[] };
      why_prices_lapsed: {
        Args: { p_order: Database['public']['Tables']['orders']['Row'] };
        Returns: string;
      };
      withdraw_release: {
        Args: { p_id: string; p_reason: string; p_script_id: string };
        Returns: Json;
      };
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
